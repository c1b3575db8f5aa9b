// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/spectrometer.h>

#include "blocks/base/ports.h"
#include "dsp/spectral/spectrometer/spectrometer.h"
#include "transport/ring_buffer.h"

namespace gr::cudsp
{
namespace
{

class spectrometer_block final : public spectrometer
{
public:
    spectrometer_block(const dsp::device& where, dsp::spectrometer powers)
        : spectrometer("spectrometer", ports(1, powers.sample_bytes()),
                       ports(1, powers.size() * sizeof(float)), where),
          d_powers(std::move(powers))
    {
        set_tag_propagation_policy(TPP_CUSTOM);
        declare_rate();
    }

    void set_window(const std::vector<float>& window) override
    {
        locked([&] { d_powers.set_window(window); });
    }

    void set_averages(std::int64_t averages) override
    {
        locked([&] { d_powers.set_averages(averages); });
    }

    std::int64_t averages() const override
    {
        return locked([&] { return std::int64_t(d_powers.averages()); });
    }

    void flush_at_end() override
    {
        const auto lock = lock_settings();
        d_powers.prepare_to_finish();
        d_held = 1;
    }

    bool check_topology(int ninputs, int noutputs) override
    {
        locked([this] { declare_rate(); });
        return spectrometer::check_topology(ninputs, noutputs);
    }

    // The scheduler bounds a call by its outputs, which here may be few or none. Taking only
    // half of the input's buffer lets its writer fill the other half meanwhile.
    item_counts plan(item_counts most) override
    {
        if (most.ninput_items && is_at_last_sample())
            return {1, 1};
        std::size_t inputs = std::min(most.ninput_items - std::min(d_held, most.ninput_items),
                                      d_powers.inputs_for(most.noutput_items));
        if (detail())
            inputs =
                std::min(inputs, transport::capacity_of(*detail()->input(0)->buffer()) / 2);
        return {inputs, d_powers.outputs_for(inputs)};
    }

    void process(const call& piece) override
    {
        if (d_is_last_call)
            d_powers.finish(piece.inputs[0], piece.out<float>(), piece.stream);
        else
            d_powers.process(piece.inputs[0], piece.ninput_items, piece.out<float>(),
                             piece.stream);
    }

private:
    std::size_t group_samples() const { return d_powers.averages() * d_powers.hop(); }

    /// The scheduler sizes the input's buffer by it, so it is not steeper than is useful.
    void declare_rate()
    {
        const std::size_t useful = where().is_gpu() ? 1 << 20 : 1 << 15;
        set_relative_rate(1, std::min(group_samples(), std::max(useful, d_powers.hop())));
    }

    bool is_at_last_sample() const { return d_held && input_ends_within(*this, d_held); }

    void reset() override { d_powers.reset(stream()); }
    std::size_t ninput_items_required() override
    {
        return is_at_last_sample() ? 1 : 1 + d_held;
    }

    void handle_tags(item_counts next) override
    {
        d_is_last_call = is_at_last_sample();
        if (d_is_last_call)
            add_item_tag(0, nitems_written(0), pmt::mp("last_spectrum"), pmt::PMT_T);
        forward_tags(*this, {0, 0}, next.ninput_items, [&](std::size_t i) {
            return (2 * (d_powers.samples_in_group() + i) + group_samples()) /
                   (2 * group_samples());
        });
    }

    dsp::spectrometer d_powers;
    std::size_t d_held = 0; ///< samples that wait for the next, in case they are the last
    bool d_is_last_call = false;
};

} // namespace

spectrometer::sptr spectrometer::make(std::int64_t fft_size, std::int64_t averages,
                                      const std::vector<float>& window, std::int64_t overlap,
                                      const std::string& mode, bool db, bool shift,
                                      const std::string& input_type, double input_scale,
                                      const std::string& device)
{
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<spectrometer_block>(
            where, dsp::spectrometer(where, fft_size, averages, window, overlap, mode, db,
                                     shift, input_type, input_scale));
    });
}

} // namespace gr::cudsp
