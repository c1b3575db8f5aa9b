// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/digital/recovery/tone_tasks.h"
#include "dsp/scan/scan.h"

#include <algorithm>

namespace gr::cudsp::dsp
{

/// How a tracker divides time. tone_tasks.h explains the words.
struct tone_grid {
    /// \param window in symbols, at least 16
    /// \param most_frequency of the tone, in turns a symbol
    /// \param longest_cell in symbols
    tone_grid(std::int64_t window, double most_frequency, std::int64_t longest_cell);

    /// How many cells past a position are needed for the phase there.
    std::int64_t lookahead() const { return (3 * std::int64_t{group}) + 2 * hop(); }
    std::int64_t hop() const { return std::int64_t{1} << hop_shift; }

    int cell = 1; ///< in symbols, a power of two
    int group, lump, hop_shift = 0, levels = 1;
    float most_frequency; ///< in turns a cell, with a margin
};

/// What is known of a tone around one knot.
struct tone_estimate {
    double frequency = 0; ///< in turns a cell
    double snr = 0;

    /// Noise alone gives an SNR of about 1.
    bool is_locked() const { return snr > 8; }

    /// The standard deviation of the phase, in turns. At worst any phase is as likely.
    double deviation() const
    {
        return std::min(1 / std::sqrt(12.0), 1 / (double(two_pi) * std::sqrt(2 * snr)));
    }
};

/// Gives the unwrapped phase of a weak tone whose frequency drifts, with no feedback. Each
/// value depends only on its number, so it does not matter how the work is cut.
class tone_tracker
{
public:
    /// \param piece the most cells by which one follow() goes on
    /// \param is_read_by_host puts phases() in host memory
    tone_tracker(const device& where, const tone_grid& grid, std::int64_t piece,
                 std::size_t streams, bool is_read_by_host);

    /// The cells that must be written to cells() before follow() reaches that knot.
    task_range cells_for(std::int64_t knot) const;
    ring_view<cf32> cells() const { return d_cells.view(); }

    /// Enqueues phases() up to and including that knot.
    void follow(std::int64_t knot, const queue& on);
    ring_view<fixed_turns> phases() const { return d_phases.view(); }

    /// Of the first stream's latest window that was full. It waits for the device.
    tone_estimate estimate(const queue& on) const;

    void restart(const queue& on);

private:
    struct progress {
        std::int64_t cells = 0, frames = 0, groups = 0, knots = 0;
    };

    progress needed_for(std::int64_t knot) const;
    void add_up_phases(std::int64_t end, const queue& on);

    tone_grid d_grid;
    std::size_t d_streams;
    progress d_done;
    numbered_ring<cf32> d_cells;
    numbered_ring<tone_frame> d_frames;
    numbered_ring<tone_group> d_groups;
    numbered_ring<tone_knot> d_knots;
    numbered_ring<fixed_turns> d_advances, d_phases;
    array<fixed_turns> d_last_phases;
    scratch d_frame_sums;
    scan_levels d_levels;
};

} // namespace gr::cudsp::dsp
