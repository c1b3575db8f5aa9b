// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/elementwise/conversions.h>
#include <gr-cudsp/dsp/polyphase_filter.h>
#include <gr-cudsp/freq_xlating_fft_filter.h>
#include <gr-cudsp/freq_xlating_fir_filter.h>

#include "blocks/base/messages.h"
#include "blocks/filter/batched.h"
#include "blocks/filter/moved_taps.h"
#include "dsp/elementwise/parts.h"
#include "dsp/elementwise/run_functor.h"
#include "dsp/scratch.h"

namespace gr::cudsp
{
namespace
{

/// The taps are moved up to the centre frequency, so that only the outputs need mixing down.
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
                         dsp::limits::rate_change);
        dsp::check_positive(is_fir ? "sampling_freq" : "samp_rate", sampling_freq);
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
          d_sampling_freq(sampling_freq),
          d_filter(where, 1, decimation, {1}, 0,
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
        auto* band = d_band.reserve<gr_complex>(on.where, piece.noutput_items);
        d_filter.process(input, piece.ninput_items, band, piece.noutput_items, piece.stream);
        run_functor(on, dsp::mixer{{d_local.phase + d_middle_tap, d_local.step}}, {band},
                    {piece.outputs[0]}, piece.noutput_items);
        d_local.advance(piece.noutput_items);
    }

private:
    using filter_input = std::conditional_t<std::is_integral_v<Sample>, float, Sample>;

    void tune(const std::vector<Tap>& taps, double center_freq)
    {
        const dsp::angle64 step =
            dsp::to_angle(dsp::check_finite("center_freq", center_freq), d_sampling_freq);
        d_filter.set_taps(moved_taps(taps, step), this->stream());

        d_taps = taps;
        d_center_freq = center_freq;
        d_local.step = -step * this->decimation();
        if constexpr (is_fir)
            d_middle_tap =
                dsp::to_angle(-0.5L * center_freq * (taps.size() - 1), d_sampling_freq);
        d_has_changed = is_fir;
    }

    void reset() override { d_filter.reset(0, this->stream()); }
    std::size_t tile_items() const override { return d_filter.batch(); }

    void handle_tags(item_counts) override
    {
        if (std::exchange(d_has_changed, false))
            this->add_item_tag(0, this->nitems_written(0), pmt::mp("freq"),
                               pmt::from_double(d_center_freq), this->alias_pmt());
    }

    std::vector<Tap> d_taps;
    double d_sampling_freq, d_center_freq = 0;
    bool d_has_changed = false;
    dsp::polyphase_filter<filter_input, gr_complex> d_filter;
    dsp::oscillator d_local;
    dsp::angle64 d_middle_tap = 0;
    dsp::scratch d_widened, d_band;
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
