// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/elementwise/inner_functors.h"
#include "dsp/elementwise/run_functor.h"
#include "dsp/operation/prelude.h"

namespace gr::cudsp::dsp::operations
{

class rotator : public operation
{
public:
    rotator(const placement& at, double phase_inc, bool tag_inc_updates)
        : operation(at, {one_port<cfloat>(), one_port<cfloat>()}),
          d_tags_commands(tag_inc_updates)
    {
        hold_streams();
        set_phase_inc(phase_inc);
    }

    void set_phase_inc(double phase_inc)
    {
        d_local.step = to_angle(check_finite("phase_inc", phase_inc));
    }

    /// For the block's extension.
    bool tags_commands() const { return d_tags_commands; }

    outcome process(const call& piece) override
    {
        run_functor(queue_of(*this, piece), dsp::mixer{d_local}, {input_rows(piece)},
                    output_rows(piece), piece.noutput_items, streams());
        d_local.advance(piece.noutput_items);
        return piece;
    }

    void reset() override { d_local = {0, d_local.step}; }

    /// The phase outlives a run, as stock's does.
    void start_run() override {}

private:
    oscillator d_local;
    bool d_tags_commands;
};

} // namespace gr::cudsp::dsp::operations
