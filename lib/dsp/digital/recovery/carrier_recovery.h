// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/digital/common/delayed_operation.h"
#include "dsp/digital/recovery/tone_tracker.h"

namespace gr::cudsp::dsp::operations
{

class carrier_recovery final : public delayed_operation<cf32, cf32>
{
public:
    carrier_recovery(const placement& at, std::int64_t order, std::int64_t window,
                     double max_offset);

    double frequency() const { return estimate().frequency / (d_order * d_grid.cell); }
    double phase() const;
    double phase_error() const { return double(two_pi) * estimate().deviation() / d_order; }
    bool locked() const { return estimate().is_locked(); }

    rate_ratio sample_ratio() const override { return {1, 1}; }

private:
    std::size_t pass(const numbered_samples<cf32>& x, const task_range& positions,
                     sample_rows<cf32> y, const queue& on) override;
    void restart() override;

    tone_estimate estimate() const { return d_tracker.estimate({where(), stream()}); }
    std::int64_t piece_symbols() const;

    int d_order;
    tone_grid d_grid;
    tone_tracker d_tracker;
    std::int64_t d_last_symbol = -1;
};

} // namespace gr::cudsp::dsp::operations
