// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/runtime.h"
#include "dsp/operation/prelude.h"
#include "dsp/scan/scan.h"

namespace gr::cudsp::dsp::operations
{

/// The base of the operations whose output depends on all their past through one number.
template <class Rule>
class scanner : public operation
{
public:
    outcome process(const call& piece) override
    {
        run_scan(job_of(piece), d_levels, queue_of(*this, piece));
        return piece;
    }

    void reset() override
    {
        zero(where(), d_states.data(), d_states.size() * sizeof(kept), stream());
    }

    /// The state outlives a run, as stock's does.
    void start_run() override {}

protected:
    using input = typename Rule::input;
    using output = typename Rule::output;
    using kept = typename Rule::kept;

    explicit scanner(const placement& at)
        : operation(at, {one_port<input>(), one_port<output>()}),
          d_states(where(), hold_streams())
    {
        d_layout.takes_any_strides = true;
    }

    scan_job<Rule> job_of(const call& piece) const
    {
        return {d_rule,
                piece.in<input>(),
                piece.out<output>(),
                d_states.data(),
                piece.noutput_items,
                streams(),
                piece.input_strides,
                piece.output_strides};
    }

    /// Of the first stream.
    kept state() const
    {
        kept first{};
        copy(where(), &first, d_states.data(), sizeof(first), stream());
        wait(where(), stream());
        return first;
    }

    /// Of all the streams.
    void set_state(kept state)
    {
        kept* states = d_states.data();
        runtime_of(where()).write(states, &state, sizeof(state), stream());
        copy_rows(states + 1, 1, states, 0, 1, streams() - 1, {where(), stream()});
    }

    Rule d_rule{};
    scan_levels d_levels;
    array<kept> d_states;
};

} // namespace gr::cudsp::dsp::operations
