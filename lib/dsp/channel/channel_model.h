// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/channel_operation.h"
#include "dsp/filter/fractional/fractional_filter.h"
#include "dsp/scratch.h"

namespace gr::cudsp::dsp::operations
{

class channel_model final : public channel_operation
{
public:
    channel_model(const placement& at, double noise_voltage, double frequency_offset,
                  double epsilon, const std::vector<cfloat>& taps, std::optional<double> seed,
                  bool block_tags)
        : channel_operation(at, fixed_link(applied(taps)),
                            options_of(noise_voltage, frequency_offset, seed)),
          d_clock(where(), short_interpolator(), streams()), d_noise_voltage(noise_voltage),
          d_blocks_tags(block_tags)
    {
        d_layout.step.reset();
        d_layout.places_tags = true;
        d_clock.time = first_interpolator_time(0);
        set_timing_offset(epsilon);
    }

    double noise_voltage() const { return d_noise_voltage; }
    double frequency_offset() const { return d_channel.options().frequency_offset_hz; }
    double timing_offset() const { return d_epsilon; }
    bool blocks_tags() const { return d_blocks_tags; }

    std::vector<cfloat> taps() const
    {
        std::vector<cfloat> padded = d_channel.taps(0, stream());
        padded.resize(std::max<std::size_t>(padded.size(), 2));
        return padded;
    }

    void set_noise_voltage(double noise_voltage)
    {
        change(&channel_update::noise_power, noise_voltage * noise_voltage);
        d_noise_voltage = noise_voltage;
    }

    void set_frequency_offset(double offset)
    {
        change(&channel_update::frequency_offset_hz, check_finite("frequency_offset", offset));
    }

    void set_taps(const std::vector<cfloat>& taps)
    {
        change(&channel_update::taps, applied(taps));
    }
    void set_timing_offset(double epsilon) { d_clock.step = to_fine_time(d_epsilon = epsilon); }

    item_counts plan(item_counts most) override
    {
        const std::size_t items =
            std::min(most.noutput_items, d_clock.outputs_for(std::int64_t(most.ninput_items)));
        if (!in_flowgraph() && items < most.noutput_items)
            return {most.ninput_items, items};
        return {items ? std::size_t(d_clock.inputs_for(items)) : 0, items};
    }

    outcome process(const call& piece) override
    {
        // Where the clock only delays, a long call reads all but its first samples in place.
        constexpr std::size_t long_call = 1 << 20;
        const bool only_delays = d_clock.step == one_sample && d_clock.time % one_sample == 0;
        const std::int64_t first =
            std::int64_t(d_clock.time >> 64) - d_clock.taps().whole_delay;
        const std::size_t all = piece.noutput_items, head = std::max<std::int64_t>(-first, 1);
        const std::size_t count =
            only_delays && all > 16 * head && streams() * all >= long_call ? head : all;

        cf32* resampled = d_resampled.reserve<cf32>(where(), streams() * count);
        d_clock.process(piece.in<cf32>(), piece.ninput_items, resampled, count, piece.stream,
                        {piece.input_strides.stream, count});
        d_clock.time += (all - count) * one_sample;
        const auto run = [&](const void* input, std::size_t pitch, std::size_t from,
                             std::size_t end) {
            void* const output = piece.out<cf32>() + from;
            d_channel.process_streams(&input, &output, end - from,
                                      {pitch, piece.output_strides.stream}, piece.stream);
        };
        run(resampled, count, 0, count);
        if (count < all)
            run(piece.in<cf32>() + first + count, piece.input_strides.stream, count, all);
        return piece;
    }

    void reset() override
    {
        d_clock.reset(first_interpolator_time(0), stream());
        channel_operation::reset();
    }

    void start_run() override
    {
        d_clock.reset(first_interpolator_time(0), stream());
        channel_operation::start_run();
    }

    rate_ratio sample_ratio() const override { return {1, d_epsilon}; }
    std::size_t inputs_required() const override { return d_clock.inputs_for(1); }
    std::size_t lookahead() const override { return d_clock.taps().depth(); }

    /// By the clock's own time, which stays right when epsilon changes. A tag lands where the
    /// input 3 samples after it does, as in the stock block.
    std::size_t output_of(std::size_t input) const override
    {
        const fine_time next = d_clock.time - d_clock.taps().whole_delay * one_sample;
        const double ahead = double(input) + 3 - double(next) * 0x1p-64;
        return std::max(0LL, std::llround(ahead / d_epsilon));
    }

private:
    /// The padding that taps() shows is not applied, so that it cannot spread a NaN.
    static std::vector<cfloat> applied(const std::vector<cfloat>& taps)
    {
        return taps.empty() ? std::vector<cfloat>(1) : taps;
    }

    static channel_options options_of(double noise_voltage, double frequency_offset,
                                      std::optional<double> seed)
    {
        channel_options options{noise_voltage * noise_voltage,
                                check_finite("frequency_offset", frequency_offset)};
        if (seed)
            options.seed = std::int64_t(check_range("noise_seed", *seed, -9e18, 9e18));
        return options;
    }

    fractional_filter<cf32, float> d_clock;
    scratch d_resampled;
    double d_noise_voltage, d_epsilon = 1;
    bool d_blocks_tags;
};

} // namespace gr::cudsp::dsp::operations
