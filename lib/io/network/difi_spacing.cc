// SPDX-License-Identifier: GPL-3.0-or-later
#include "io/network/difi_spacing.h"

#include <algorithm>
#include <cmath>

namespace gr::cudsp::io::difi
{
namespace
{

/// Digitisers stamp with a clock of their own: one in the consortium's captures ticks every
/// 1.024 us, at 1 MS/s.
constexpr double jitter_seconds = 2e-6, jitter_samples = 2;

/// Keeps the distance between any two stamps within an integer.
constexpr double most_samples = 1e18;

/// The distance nearest to `guess` that the counters allow.
std::int64_t nearest_packets(int counted, double guess)
{
    return counted + counter_period * std::llround((guess - counted) / counter_period);
}

} // namespace

spacing spacing_of(const data_packet& last, const data_packet& next, bool trusts_stamps)
{
    const int counted = (next.counter - last.counter + counter_period) % counter_period;
    const auto in_whole_packets = [&](std::int64_t packets, bool is_exact) {
        return spacing{packets, packets > 1 ? (packets - 1) * last.samples : 0, is_exact};
    };
    if (last.time == next.time)
        return in_whole_packets(nearest_packets(counted, 0.5), false);
    const double rate = last.sample_rate ? last.sample_rate : next.sample_rate;
    const bool is_earlier = next.time < last.time;
    const auto by_counter = [&] {
        return nearest_packets(counted, (is_earlier ? -1 : 1) * (counter_period + 1) / 2.0);
    };
    if (!rate)
        return in_whole_packets(by_counter(), false);

    const double seconds =
        (double(next.time.seconds) - last.time.seconds) +
        (next.time.fraction_in_seconds(rate) - last.time.fraction_in_seconds(rate));
    const double samples = std::clamp(seconds * rate, -most_samples, most_samples);
    const auto size = double(last.samples);
    const double jitter = std::min(size / 2, std::max(jitter_samples, jitter_seconds * rate));
    if (counted == 1 && std::abs(samples - size) <= jitter) // as below, with no division
        return in_whole_packets(1, true);
    const std::int64_t packets = nearest_packets(counted, samples / size);
    if (std::abs(samples - double(packets) * size) <= jitter)
        return in_whole_packets(packets, true);
    if (!trusts_stamps)
        return in_whole_packets(by_counter(), false);

    // The packets differ in size, or the sender paused, or its clock was set.
    const std::uint64_t missing = std::llround(std::max(0.0, samples - size));
    return {counted == 1 ? 1 : by_counter(), missing, false};
}

} // namespace gr::cudsp::io::difi
