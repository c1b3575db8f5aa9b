// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/channel.h>

#include "core/arguments.h"

namespace gr::cudsp::dsp
{

/// The arguments of GNU Radio's channel model, for a channel with a sample rate of 1.
struct simple_channel {
    simple_channel(double noise_voltage, double frequency_offset,
                   const std::vector<std::complex<float>>& taps,
                   std::optional<double> noise_seed)
        : link(fixed_link(applied(taps))), options{to_power(noise_voltage),
                                                   check_finite("frequency_offset",
                                                                frequency_offset)}
    {
        options.seed = noise_seed
                           ? std::int64_t(check_range("noise_seed", *noise_seed, -9e18, 9e18))
                           : fresh_seed();
    }

    /// The padding that the block's taps() shows is not applied, so that it cannot spread a
    /// NaN.
    static std::vector<std::complex<float>>
    applied(const std::vector<std::complex<float>>& taps)
    {
        return taps.empty() ? std::vector<std::complex<float>>(1) : taps;
    }

    static double to_power(double noise_voltage)
    {
        return std::pow(check_range("noise_voltage", noise_voltage, -1e15, 1e15), 2);
    }

    channel_link link;
    channel_options options;
};

} // namespace gr::cudsp::dsp
