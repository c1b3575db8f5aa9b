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

    explicit scanner(const placement& at, std::int64_t vlen = 1)
        : operation(at, {one_port<input>(vlen), one_port<output>(vlen)}),
          d_states(where(), vlen)
    {
    }

    scan_job<Rule> job_of(const call& piece) const
    {
        return {d_rule,          piece.in<input>(),   piece.out<output>(),
                d_states.data(), piece.noutput_items, d_states.size()};
    }

    kept state() const { return d_states.to_host(stream())[0]; }

    void set_state(kept state)
    {
        runtime_of(where()).write(d_states.data(), &state, sizeof(state), stream());
    }

    Rule d_rule{};
    scan_levels d_levels;
    array<kept> d_states;
};

} // namespace gr::cudsp::dsp::operations
