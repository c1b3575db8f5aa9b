// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/digital/common/delayed_operation.h"
#include "dsp/digital/recovery/mark_mover.h"
#include "dsp/digital/recovery/timing_tasks.h"
#include "dsp/digital/recovery/tone_tracker.h"

#include <deque>

namespace gr::cudsp::dsp::operations
{

/// The device finds the symbol clock's phase at each knot. The host waits for those, lays out
/// the symbols between them, and has the device read the input there.
class timing_recovery final : public delayed_operation<cf32, cf32>, public mark_mover
{
public:
    timing_recovery(const placement& at, double sps, std::int64_t window, double max_ppm);

    double clock_offset_ppm() const { return 1e6 * estimate().frequency * d_sps / d_cell; }
    double timing_error() const { return estimate().deviation(); }
    bool locked() const { return estimate().is_locked(); }

    rate_ratio sample_ratio() const override { return {1, d_sps}; }
    void mark(std::size_t input, std::function<void(std::size_t)> place) override;
    void reset() override;

private:
    std::size_t pass(const numbered_samples<cf32>& x, const task_range& positions,
                     sample_rows<cf32> y, const queue& on) override;
    void restart() override;

    tone_estimate estimate() const { return d_tracker.estimate({where(), stream()}); }
    std::int64_t knot_spacing() const { return std::int64_t{d_grid.group} * d_cell; }
    std::int64_t piece_samples() const;
    symbol_run run_after(std::int64_t knot) const;
    std::uint32_t symbols_before(const symbol_run& run, std::int64_t position) const;
    void place_marks(const task_range& positions, std::size_t total);

    double d_sps;
    angle64 d_sample_turn; ///< of the nominal clock
    tone_grid d_grid;
    int d_cell, d_slope_reach; ///< in samples
    tone_tracker d_tracker;
    array<cf32> d_mixer;
    array<delay_branch> d_branches;
    numbered_ring<symbol_run> d_runs;

    struct waiting_mark {
        std::int64_t position; ///< it goes to the first symbol from here on
        std::function<void(std::size_t)> place;
    };
    std::deque<waiting_mark> d_marks;
};

} // namespace gr::cudsp::dsp::operations
