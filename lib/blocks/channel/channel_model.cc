// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/channel_model.h>
#include <gr-cudsp/dsp/channel.h>
#include <gr-cudsp/dsp/clock_resampler.h>
#include <gr-cudsp/dsp/memory.h>

#include "dsp/channel/engine/simple_channel.h"

namespace gr::cudsp
{
namespace
{

class channel_model_block final : public channel_model
{
public:
    channel_model_block(dsp::clock_resampler resampler, dsp::channel channel,
                        double noise_voltage, bool block_tags, const dsp::device& where)
        : channel_model("channel_model", ports(1, sizeof(gr_complex)),
                        ports(1, sizeof(gr_complex)), where),
          d_resampler(std::move(resampler)), d_channel(std::move(channel)),
          d_resampled(where, resampled_items), d_noise_voltage(noise_voltage),
          d_block_tags(block_tags)
    {
        set_tag_propagation_policy(TPP_CUSTOM);
        set_relative_rate(1 / d_resampler.epsilon());
    }

    void set_noise_voltage(double noise_voltage) override
    {
        const auto lock = lock_settings();
        d_channel.update(dsp::changing(&dsp::channel_update::noise_power,
                                       dsp::simple_channel::to_power(noise_voltage)),
                         stream());
        d_noise_voltage = noise_voltage;
    }

    void set_frequency_offset(double frequency_offset) override
    {
        locked([&] {
            d_channel.update(
                dsp::changing(&dsp::channel_update::frequency_offset_hz,
                              dsp::check_finite("frequency_offset", frequency_offset)),
                stream());
        });
    }

    void set_taps(const std::vector<gr_complex>& taps) override
    {
        locked([&] {
            d_channel.update(
                dsp::changing(&dsp::channel_update::taps, dsp::simple_channel::applied(taps)),
                stream());
        });
    }

    void set_timing_offset(double epsilon) override
    {
        locked([&] { d_resampler.set_epsilon(epsilon); });
    }

    double noise_voltage() const override
    {
        return locked([&] { return d_noise_voltage; });
    }

    double frequency_offset() const override
    {
        return locked([&] { return d_channel.options().frequency_offset_hz; });
    }

    std::vector<gr_complex> taps() const override
    {
        const auto lock = lock_settings();
        std::vector<gr_complex> padded = d_channel.taps(0, stream());
        padded.resize(std::max<std::size_t>(padded.size(), 2));
        return padded;
    }

    double timing_offset() const override
    {
        return locked([&] { return d_resampler.epsilon(); });
    }

    item_counts plan(item_counts most) override
    {
        const double epsilon = d_resampler.epsilon();
        std::size_t items = most.noutput_items;
        while (items && d_resampler.inputs_for(items) > most.ninput_items) {
            const double lacking = double(d_resampler.inputs_for(items) - most.ninput_items);
            items -= std::clamp<std::size_t>(std::size_t((lacking - 1) / epsilon), 1, items);
        }
        return {d_resampler.inputs_for(items), items};
    }

    void process(const call& piece) override
    {
        const auto* input = piece.in<gr_complex>();
        for (std::size_t done = 0; done < piece.noutput_items; done += resampled_items) {
            const std::size_t count = std::min(resampled_items, piece.noutput_items - done);
            const std::size_t consumed = d_resampler.inputs_for(count);
            d_resampler.process(input, d_resampled.data(), count, piece.stream);
            const void* resampled = d_resampled.data();
            void* output = piece.out<gr_complex>() + done;
            d_channel.process_on_device(&resampled, &output, count, piece.stream);
            input += consumed;
        }
    }

private:
    static constexpr std::size_t resampled_items = 1 << 21, resampler_taps = 8;

    std::size_t ninput_items_required() override { return d_resampler.inputs_for(1); }
    std::size_t lookahead() const override { return resampler_taps; }

    void reset() override
    {
        d_resampler.reset(stream());
        d_channel.forget_input(stream());
    }

    /// By the resampler's own time, which stays right when epsilon changes. A tag lands where
    /// the input 3 samples after it does, as in the stock block.
    void handle_tags(item_counts next) override
    {
        if (d_block_tags)
            return;
        std::vector<gr::tag_t> tags;
        get_tags_in_window(tags, 0, 0, next.ninput_items);
        for (gr::tag_t& tag : tags) {
            const double ahead =
                double(tag.offset - nitems_read(0)) + 3 - d_resampler.next_time();
            tag.offset =
                nitems_written(0) + std::max(0LL, std::llround(ahead / d_resampler.epsilon()));
            add_item_tag(0, tag);
        }
    }

    dsp::clock_resampler d_resampler;
    dsp::channel d_channel;
    dsp::array<gr_complex> d_resampled;
    double d_noise_voltage;
    bool d_block_tags;
};

} // namespace

channel_model::sptr channel_model::make(double noise_voltage, double frequency_offset,
                                        double epsilon, const std::vector<gr_complex>& taps,
                                        std::optional<double> noise_seed, bool block_tags,
                                        const std::string& device)
{
    const dsp::simple_channel settings(noise_voltage, frequency_offset, taps, noise_seed);
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<channel_model_block>(
            dsp::clock_resampler(epsilon, where),
            dsp::channel({settings.link}, 1, settings.options, where), noise_voltage,
            block_tags, where);
    });
}

} // namespace gr::cudsp
