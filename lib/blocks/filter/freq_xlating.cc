// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/elementwise/conversions.h>
#include <gr-cudsp/freq_xlating_fft_filter.h>
#include <gr-cudsp/freq_xlating_fir_filter.h>

#include "blocks/base/messages.h"
#include "blocks/filter/batched.h"
#include "dsp/elementwise/run_functor.h"
#include "dsp/filter/compound_filters.h"

namespace gr::cudsp
{
namespace
{

template <class Interface, class Sample, class Tap>
class xlating_block final : public batched<Interface>
{
    /// The one with stock's port, its tags, and its phase, which is that of the middle tap.
    static constexpr bool is_fir = !std::is_same_v<Interface, freq_xlating_fft_filter_ccc>;

public:
    static typename Interface::sptr create(std::int64_t decimation,
                                           const std::vector<Tap>& taps, double center_freq,
                                           double sampling_freq, const std::string& device)
    {
        dsp::check_count(is_fir ? "decimation" : "decim", decimation, 1,
                         dsp::limits::filter_rate_change);
        return make_on(device, [&](const dsp::device& where) {
            return gnuradio::make_block_sptr<xlating_block>(decimation, taps, center_freq,
                                                            sampling_freq, where);
        });
    }

    xlating_block(std::int64_t decimation, const std::vector<Tap>& taps, double center_freq,
                  double sampling_freq, const dsp::device& where)
        : batched<Interface>(is_fir ? "freq_xlating_fir_filter" : "freq_xlating_fft_filter",
                             ports(1, sizeof(Sample)), ports(1, sizeof(gr_complex)), where,
                             decimation),
          d_filter(where, decimation, sampling_freq,
                   is_fir ? dsp::filter_method::direct : dsp::filter_method::quickest)
    {
        tune(taps, center_freq);
        d_has_changed = false;
        if constexpr (is_fir)
            listen(*this, "freq", [this](const auto& message) {
                set_center_freq(real_number(value_in(message, "freq"), "center_freq"));
            });
    }

    double center_freq() const override
    {
        return this->locked([&] { return d_center_freq; });
    }
    std::vector<Tap> taps() const override
    {
        return this->locked([&] { return d_taps; });
    }
    void set_center_freq(double center_freq) override
    {
        this->locked([&] { tune(d_taps, center_freq); });
    }
    void set_taps(const std::vector<Tap>& taps) override
    {
        this->locked([&] { tune(taps, d_center_freq); });
    }

    void process(const call& piece) override
    {
        const dsp::queue on = queue_of(*this, piece);
        const filter_input* input = piece.in<filter_input>();
        if constexpr (std::is_integral_v<Sample>) {
            auto* widened = d_widened.reserve<float>(on.where, piece.ninput_items);
            run_functor(on, dsp::short_to_float{1}, {piece.inputs[0]}, {widened},
                        piece.ninput_items);
            input = widened;
        }
        d_filter.process(input, piece.out<gr_complex>(), piece.noutput_items, piece.stream);
    }

private:
    using filter_input = std::conditional_t<std::is_integral_v<Sample>, float, Sample>;

    void tune(const std::vector<Tap>& taps, double center_freq)
    {
        d_filter.tune({taps.begin(), taps.end()}, center_freq, this->stream());
        d_taps = taps;
        d_center_freq = center_freq;
        d_has_changed = is_fir;
    }

    void reset() override { d_filter.forget_input(this->stream()); }
    std::size_t batch_items() const override { return d_filter.batch(); }

    void handle_tags(item_counts) override
    {
        if (std::exchange(d_has_changed, false))
            this->add_item_tag(0, this->nitems_written(0), pmt::mp("freq"),
                               pmt::from_double(d_center_freq), this->alias_pmt());
    }

    std::vector<Tap> d_taps;
    double d_center_freq = 0;
    bool d_has_changed = false;
    dsp::translating_filter<filter_input> d_filter;
    dsp::scratch d_widened;
};

} // namespace

template <class Sample, class Tap>
auto freq_xlating_fir_filter<Sample, Tap>::make(std::int64_t decimation,
                                                const std::vector<Tap>& taps,
                                                double center_freq, double sampling_freq,
                                                const std::string& device) -> sptr
{
    return xlating_block<freq_xlating_fir_filter, Sample, Tap>::create(
        decimation, taps, center_freq, sampling_freq, device);
}

auto freq_xlating_fft_filter_ccc::make(std::int64_t decim, const std::vector<gr_complex>& taps,
                                       double center_freq, double samp_rate,
                                       const std::string& device) -> sptr
{
    return xlating_block<freq_xlating_fft_filter_ccc, gr_complex, gr_complex>::create(
        decim, taps, center_freq, samp_rate, device);
}

template class freq_xlating_fir_filter<gr_complex, gr_complex>;
template class freq_xlating_fir_filter<gr_complex, float>;
template class freq_xlating_fir_filter<float, gr_complex>;
template class freq_xlating_fir_filter<float, float>;
template class freq_xlating_fir_filter<std::int16_t, gr_complex>;
template class freq_xlating_fir_filter<std::int16_t, float>;

} // namespace gr::cudsp
