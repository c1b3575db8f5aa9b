// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>

/// The largest values that are accepted. Past one, a call throws std::invalid_argument.
namespace gr::cudsp::dsp::limits
{

constexpr std::int64_t taps = 1 << 22;
constexpr std::int64_t designed_taps = 1 << 24; ///< of a rational resampler
constexpr std::int64_t delay = 1 << 20;
constexpr std::int64_t average_length = 1 << 27;
constexpr std::int64_t average_length_times_vlen = 1 << 27;
constexpr std::int64_t filter_rate_change = 1 << 22; ///< of FIR filters, by whole factors
constexpr std::int64_t rate_change = 1 << 16;
constexpr std::int64_t fft_size = 1 << 23;
constexpr std::int64_t halfband_stages = 10;
constexpr std::int64_t streams = 1 << 24;          ///< of a batch
constexpr std::int64_t separate_streams = 1 << 14; ///< if each needs an operation of its own
constexpr std::int64_t antennas = 64;
constexpr std::int64_t links = 256;
constexpr std::int64_t ports = 1024;
constexpr std::int64_t interleaved_inputs = 256;
constexpr std::int64_t feedback_taps = 1024;
constexpr std::int64_t paths = 256;
constexpr std::int64_t rays = 1 << 14;
constexpr std::int64_t snapshots = 1 << 22;
constexpr std::int64_t matched_paths = 1 << 12;
constexpr std::int64_t link_delay = 1 << 25;
constexpr std::int64_t summed_link_delays = 1 << 28;
constexpr double delay_slope = 1e-4;
constexpr double carrier_hz = 1e12;
constexpr std::int64_t channel_tap_values = 1 << 26;
constexpr std::int64_t response_values = 1 << 30;
constexpr double timing_ratio = 1024;
constexpr std::int64_t row_bytes = 1 << 26;
constexpr std::int64_t frame_bytes = 1 << 29;
constexpr std::int64_t kernel_side = 63;
constexpr double doppler_over_sample_rate = 0.1;

} // namespace gr::cudsp::dsp::limits
