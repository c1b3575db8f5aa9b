// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/complex.h>

#include "core/arithmetic.h"
#include "dsp/channel/link/link_description.h"

/// The channel as its kernels see it. Pointers are in the memory of the device that runs it.
namespace gr::cudsp::dsp
{

/// The shortest Kaiser-windowed sinc that is within -50 dB up to 0.4 of the sample rate.
constexpr int delay_filter_taps = 18;
constexpr int delay_filter_latency = delay_filter_taps / 2 - 1;

/// Kernels load input a segment at a time: paths whose lags lie this close, or this many taps.
constexpr int segment_span = 512;
constexpr int segment_taps = 256;

/// A path contributes gain * sum over k of filter[k] * x[n - lag - k].
struct alignas(16) path_entry {
    float filter[delay_filter_taps];
    float rayleigh, steady; ///< amplitudes
    int lag;
    int is_whole;    ///< the filter is a single 1 at delay_filter_latency
    int segment_end; ///< one past the last path of this path's segment
    int ray_end;     ///< one past its last ray, if the link has rays
};

/// Cycles of the maximum Doppler frequency since sample 0, with 64 fractional bits. It does not
/// drift, and a change of rate moves `origin` so that the count stays continuous.
struct doppler_clock {
    unsigned __int128 origin;
    std::uint64_t per_sample;

    /// With 32 fractional bits.
    CUDSP_HOST_DEVICE std::uint64_t at(std::uint64_t sample) const
    {
        return (origin + static_cast<unsigned __int128>(per_sample) * sample) >> 32;
    }
};

struct train_motion {
    double period; ///< samples for there and back
    double ds, dmin;
    double turns_per_metre;
    double turns_offset;
};

struct alignas(16) filter_row {
    float taps[round_up(delay_filter_taps, 4)];
};

/// What a motion multiplies all paths by, from one grid point to the next. Phases are in units
/// of 2^-64 turns.
struct turn_line {
    std::uint64_t phase, phase_step;
    float amplitude, amplitude_step;
};

struct held_legs;

/// See link_trajectory. Its pointers are null for a link that does not move.
struct trajectory_entry {
    static constexpr int filter_bits = 8; ///< of a fraction, which pick a row
    static constexpr int longest_hold = 8;

    const double* times;
    int time_count;
    const motion_leg* motion;
    const path_description* paths;
    const replay_leg* legs;
    const std::int32_t* slots;
    const cf32* gains;
    const held_legs* route;
    const filter_row* filters;
    double sample_rate, samples_per_delay, carrier_hz, period, most_delay;
    int hold;  ///< a filter serves so many samples, from a multiple of that on
    int reach; ///< of a window, to each side of the lag that it is loaded for

    /// Outside its times a link stands at the nearest. Calls are cut there, since no line of
    /// the grid could follow.
    bool stands;
    double standing_time;

    std::int64_t* lags; ///< [point][path], with 32 fractional bits; -1 in an empty slot
    turn_line* turns;   ///< [point], if there is a motion
};

struct link_entry {
    doppler_clock clock;
    link_kind kind;
    int num_tx, num_rx;
    int first_input, first_output;

    // A fixed link.
    const cf32* taps;
    int first_lag;

    // Paths, or a train. Gains are worked out at every sample number that is a multiple of
    // 2^grid_shift, and laid out as [point][t][path][r].
    const path_entry* paths;
    int path_count, grid_shift;
    float grid_step; ///< 2^-grid_shift
    cf32 *rayleigh, *gains;
    std::uint64_t seed;
    std::uint32_t number;
    std::uint32_t draw_number; ///< keeps apart the links that share a seed
    int has_line_of_sight, is_reversed;
    const std::int32_t* ray_frequencies; ///< see ray_table; null if there are no rays
    const cf32* ray_gains;
    const cf32 *line_of_sight_start, *tx_mixing, *rx_mixing, *pair_mixing; ///< null if empty
    train_motion train;
    trajectory_entry trajectory;

    CUDSP_HOST_DEVICE int gains_per_point() const { return num_tx * path_count * num_rx; }

    /// Whether its gains are fading tones and steady ones: not taps, rays, a record or a route.
    CUDSP_HOST_DEVICE bool has_tones() const
    {
        return path_count && !ray_gains && kind != link_kind::replay && !trajectory.route;
    }

    CUDSP_HOST_DEVICE int first_ray(int path) const
    {
        return path ? paths[path - 1].ray_end : 0;
    }
};

/// What may differ between a link's streams, apart from the draws.
struct link_row {
    doppler_clock clock;
    double doppler_hz, turns_per_metre, turns_offset, samples_per_delay;
    float gain;
    int grid_shift;

    CUDSP_HOST_DEVICE void apply_to(link_entry& link) const
    {
        link.clock = clock;
        link.grid_shift = grid_shift;
        link.grid_step = 1.0f / float(1 << grid_shift);
        link.train.turns_per_metre = turns_per_metre;
        link.train.turns_offset = turns_offset;
        link.trajectory.samples_per_delay = samples_per_delay;
    }
};

/// What a change of gain or taps alters in a link: small enough to travel with a launch.
struct link_settings {
    float gain;
    int tap_count;
    std::uint64_t first_heard; ///< input from before this sample number counts as silence
};

/// The samples of a call, by number.
struct sample_range {
    std::uint64_t first;
    int count;

    CUDSP_HOST_DEVICE std::uint64_t nearest(std::uint64_t sample) const
    {
        return sample < first ? first : sample < first + count ? sample : first + count - 1;
    }
};

/// The grid points that bracket a range of samples, or else two for each sample of a list.
struct gain_points : sample_range {
    const std::int64_t* listed = nullptr; ///< `count` sample numbers

    CUDSP_HOST_DEVICE int points(int grid_shift) const
    {
        return listed ? 2 * count
                      : int(((first + count - 1) >> grid_shift) - (first >> grid_shift)) + 2;
    }

    CUDSP_HOST_DEVICE std::uint64_t sample_at(int point, int grid_shift) const
    {
        const std::uint64_t from = listed ? listed[point / 2] : first;
        return ((from >> grid_shift) + (listed ? point % 2 : point)) << grid_shift;
    }
};

/// Antennas of one receiver that share a pass over the input.
struct antenna_group {
    static constexpr int most_antennas = 4;
    int receiver;
    int first_link, link_count;
    int first_antenna, antenna_count;
    int first_output;
};

struct history_entry {
    void* past;
    std::uint32_t mask;
};

/// Phases are in units of 2^-64 turns.
struct receiver_settings {
    std::uint64_t seed;
    std::uint64_t offset_origin, offset_per_sample;
    bool has_offset;
    float noise_amplitude;
    float white_phase_turns;
    bool has_wiener;
    std::uint64_t wiener_per_unit; ///< times a Gaussian in units of 1 / wiener_units
    float output_scale;
    bool truncate;
    std::uint16_t number; ///< among the receivers of its stream

    /// Tells an antenna's noise from that of all others with this seed.
    CUDSP_HOST_DEVICE std::uint32_t noise_lane(int antenna) const
    {
        return number << 16 | antenna;
    }
};

constexpr float wiener_units = 1 << 24;

} // namespace gr::cudsp::dsp
