// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/digital/recovery/tone_tracker.h"

namespace gr::cudsp::dsp
{
namespace
{

/// Knots that are kept besides those of one piece: a window's, and the piece's two ends.
constexpr std::int64_t spare_knots = 2 * groups_in_window + 2;

std::int64_t knots_in(const tone_grid& grid, std::int64_t piece)
{
    return piece / grid.group + spare_knots;
}

} // namespace

tone_grid::tone_grid(std::int64_t window, double most, std::int64_t longest_cell)
{
    // A tone that turns by 1/6 within a cell loses 0.4 dB there.
    while (2 * cell <= std::min(longest_cell, window / 16) && 2 * cell * most <= 1.0 / 6)
        cell *= 2;
    group = int(std::lround(double(window) / (groups_in_window * cell)));
    lump = 2 * cell * most <= 1.0 / 3 ? 2 : 1;
    most_frequency = float(2 * cell * most);

    // The more lumps a window has, the weaker is each, and the more windows it takes to find
    // the first, coarse frequency safely.
    const int window_cells = groups_in_window * group;
    const int windows = std::clamp(window_cells / lump / 2, 4, 64);
    while (2 * hop() < std::int64_t{windows} * window_cells)
        hop_shift++;
    while (lump << levels <= window_cells / 2)
        levels++;
}

tone_tracker::tone_tracker(const device& where, const tone_grid& grid, std::int64_t piece,
                           std::size_t streams, bool is_read_by_host)
    : d_grid(grid), d_streams(streams),
      d_cells(where, piece + grid.lookahead() + grid.hop(), streams),
      d_frames(where, (piece + grid.lookahead()) / grid.hop() + 4, streams),
      d_groups(where, knots_in(grid, piece), streams),
      d_knots(where, knots_in(grid, piece), streams),
      d_advances(where, knots_in(grid, piece), streams),
      d_phases(where, knots_in(grid, piece), streams, is_read_by_host),
      d_last_phases(where, streams)
{
}

tone_tracker::progress tone_tracker::needed_for(std::int64_t knot) const
{
    const std::int64_t groups = knot + groups_in_window / 2;
    const std::int64_t frames = (groups * d_grid.group - 1) / d_grid.hop() + 2;
    return {frames * d_grid.hop(), frames, groups, knot + 1};
}

task_range tone_tracker::cells_for(std::int64_t knot) const
{
    return {d_done.cells, needed_for(knot).cells, d_streams};
}

void tone_tracker::follow(std::int64_t knot, const queue& on)
{
    const progress next = needed_for(knot);
    const int length = int(2 * d_grid.hop() / d_grid.lump);
    const std::size_t pitch = (next.frames - d_done.frames) * 2 * length;
    run_tasks(find_frequency{cells(),
                             d_frames.view(),
                             {d_frame_sums.reserve<cf32>(on.where, pitch * d_streams), pitch},
                             d_done.frames,
                             length,
                             d_grid.lump,
                             d_grid.levels,
                             d_grid.most_frequency},
              {d_done.frames, next.frames, d_streams}, on);
    run_tasks(
        sum_group{cells(), d_frames.view(), d_groups.view(), d_grid.group, d_grid.hop_shift},
        {d_done.groups, next.groups, d_streams}, on);
    const task_range knots{d_done.knots, next.knots, d_streams};
    run_tasks(estimate_knot{d_groups.view(), d_knots.view(), d_grid.group}, knots, on);
    run_tasks(unwrap_knot{d_knots.view(), d_advances.view(), d_grid.group}, knots, on);
    add_up_phases(next.knots, on);
    d_done = next;
}

void tone_tracker::add_up_phases(std::int64_t end, const queue& on)
{
    const strides rows{1, std::size_t(phases().size)};
    for (std::int64_t first = d_done.knots, count = 0; first < end; first += count) {
        count = std::min(end - first, phases().unbroken(first));
        run_scan<running_sum>({{},
                               &d_advances.view().at(0, first),
                               &phases().at(0, first),
                               d_last_phases.data(),
                               std::size_t(count),
                               d_streams,
                               rows,
                               rows},
                              d_levels, on);
    }
}

tone_estimate tone_tracker::estimate(const queue& on) const
{
    if (!d_done.knots)
        return {};
    // The last knots' windows may reach past the stream's end.
    const std::int64_t full = std::max(d_done.knots - groups_in_window, d_done.knots / 2);
    tone_knot knot{};
    copy(on.where, &knot, &d_knots.view().at(0, full), sizeof(knot), on.stream);
    wait(on.where, on.stream);
    return {knot.frequency, knot.snr};
}

void tone_tracker::restart(const queue& on)
{
    d_done = {};
    zero(on.where, d_last_phases.data(), d_streams * sizeof(fixed_turns), on.stream);
}

} // namespace gr::cudsp::dsp
