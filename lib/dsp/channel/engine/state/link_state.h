// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/channel.h>
#include <gr-cudsp/dsp/memory.h>

#include "device/runtime.h"
#include "dsp/channel/engine/path_work.h"
#include "dsp/channel/engine/state/delay_filter.h"
#include "dsp/channel/engine/state/link_response.h"
#include "dsp/channel/engine/state/route_window.h"

namespace gr::cudsp::dsp
{

/// What all of a channel's links share.
struct link_context {
    device where;
    double sample_rate;
    std::uint64_t seed, start_sample;
    int latency;
    int grid_points; ///< the most whose gains are worked out at once
    std::size_t streams;
};

/// Room for taps and history, which commands may resize at every sample. It has slack, so that
/// few of them allocate.
inline std::size_t room_for(std::size_t needed, std::size_t present = 0)
{
    constexpr std::size_t least = 64, always_kept = 1 << 16;
    const bool suits = needed <= present && present <= std::max(4 * needed, always_kept);
    return suits ? present : next_power_of_two(std::max(needed, least));
}

/// Points a link's entry at the tables that never change, wherever place(values, bytes) puts
/// each.
template <class Place>
void place_tables(const link_description& link, link_entry& entry, Place place)
{
    const auto put = [&](auto& pointer, const auto& table) {
        pointer = static_cast<std::decay_t<decltype(pointer)>>(
            table.empty() ? nullptr : place(table.data(), table.size() * sizeof(table[0])));
    };
    put(entry.line_of_sight_start, link.line_of_sight_start);
    put(entry.tx_mixing, link.mixing.transmit);
    put(entry.rx_mixing, link.mixing.receive);
    put(entry.pair_mixing, link.mixing.pairs);
    if (!link.trajectory.moves())
        return;
    put(entry.trajectory.times, link.trajectory.times);
    put(entry.trajectory.motion, link.trajectory.motion);
    put(entry.trajectory.paths, link.paths);
    put(entry.trajectory.legs, link.trajectory.legs);
    put(entry.trajectory.slots, link.trajectory.slots);
    put(entry.trajectory.gains, link.trajectory.gains);
    put(entry.trajectory.filters, delay_filter_rows());
}

/// A link's settings at one moment, in all its streams. Of the entry's pointers, those to
/// paths, drawn rays and scratch only say whether it has any.
struct link_snapshot {
    channel_link link;
    link_entry entry;
    link_settings settings;
    std::vector<link_row> rows;
    std::vector<path_entry> paths;         ///< the first stream's
    std::shared_ptr<const ray_table> rays; ///< likewise; null unless a restart draws them anew
    std::size_t history = 0, tap_changes = 0;
    int finest_grid_shift = 0;
    std::shared_ptr<route_window> route = {}; ///< the link's own, if it is on a route
    path_work work = {false, false};
};

/// One link of a running channel: its settings, and its tables on the device. What answers for
/// one stream answers for the first.
class link_state
{
public:
    /// Throws if the link cannot run at this sample rate. Nothing is allocated.
    static void check(const link_description& link, double sample_rate);

    link_state(const channel_link& link, int number, int first_input, int first_output,
               const link_context& context);

    const link_trajectory& trajectory() const { return d_link.description().trajectory; }
    const link_entry& entry() const { return d_entry; }

    /// With the link's own gain only.
    const link_settings& settings() const { return d_settings; }

    /// How many past samples of each input the kernels read, in any stream.
    std::size_t history() const;

    /// What history() would be with this delay spread.
    std::size_t history_at(double delay_spread) const;

    int finest_grid_shift() const { return d_finest_grid_shift; }
    std::size_t tap_changes() const { return d_tap_changes; }

    /// history(), or more if keep() has asked for it.
    std::size_t kept() const { return std::max(history(), d_least_kept); }

    /// These three make the input before kept() silent, whatever the history holds of it.
    void keep(std::size_t samples, std::uint64_t now);
    void set_delay(std::int64_t samples, std::uint64_t now);
    void replace_paths(const channel_link& paths, int least_latency, std::uint64_t now);

    path_work work() const;

    std::size_t tap_values() const
    {
        return std::size_t(d_settings.tap_count) * d_entry.num_tx * d_entry.num_rx +
               d_ray_gains.size() + d_link.description().trajectory.gains.size();
    }
    std::int64_t delay() const { return d_entry.first_lag - d_context.latency; }
    double gain_db() const { return d_gain_db; }
    double doppler_hz() const { return d_rows[0].doppler_hz; }
    std::vector<std::complex<float>> taps(stream_handle stream) const;

    /// Throws if any of the link's part of `changes` is bad.
    void check(const channel_update& changes) const;

    /// Applies checked changes from sample `now`. New tables wait on the host for
    /// send_tables(). See change_rows() for `each`.
    void update(const channel_update& changes, const std::vector<double>& each,
                std::uint64_t now, stream_handle stream);
    void restart(std::uint64_t seed, std::uint64_t start_sample);

    /// See dsp::enter_stage().
    std::uint64_t enter_stage(std::uint64_t now);

    /// Readies a route, if it has one, for the gains of these samples.
    void cover_route(sample_range samples, stream_handle stream) const;

    void send_tables(stream_handle stream);
    void replace_taps(const std::complex<float>* taps, stream_handle stream);

    link_response freeze_response(stream_handle stream) const;
    link_snapshot snapshot() const;

private:
    using shared_taps = std::shared_ptr<const std::vector<std::complex<float>>>;

    void require_fixed() const;
    void draw(std::uint64_t seed);
    void set_k_factor(double k_factor);
    void set_doppler(link_row& row, double doppler_hz, std::uint64_t now) const;
    double samples_per_delay_at(double delay_spread) const;
    std::size_t history_of_paths(double samples_per_delay) const;
    void show_first_row();
    bool redraws_rays() const;
    void place_paths();
    void limit_past(std::uint64_t samples, std::uint64_t now);
    void fit_taps(std::size_t values, stream_handle stream);
    void set_taps(shared_taps taps, std::uint64_t now);
    shared_taps host_taps(stream_handle stream) const;

    channel_link d_link;
    link_context d_context;
    link_entry d_entry{};
    link_settings d_settings{};
    double d_gain_db = 0;
    std::vector<link_row> d_rows; ///< see stream_rows
    double d_most_samples_per_delay = 0;
    int d_finest_grid_shift = 0;
    std::size_t d_tap_changes = 0;
    std::vector<path_entry> d_host_paths;
    path_work d_work;
    std::size_t d_least_kept = 0;
    shared_taps d_host_taps; ///< null after replace_taps(), when only the device has them
    std::shared_ptr<const ray_table> d_host_rays;
    std::shared_ptr<route_window> d_route;
    bool d_taps_are_sent = true, d_paths_are_sent = true, d_rays_are_sent = true;
    array<path_entry> d_paths;
    array<std::complex<float>> d_taps, d_ray_gains;
    array<std::int32_t> d_ray_frequencies;
    std::vector<std::shared_ptr<void>> d_tables;
    array<cf32> d_rayleigh, d_gains;
    array<std::int64_t> d_lags;
    array<turn_line> d_turns;
};

} // namespace gr::cudsp::dsp
