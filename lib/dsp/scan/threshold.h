// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/scan/scanner.h"

namespace gr::cudsp::dsp::operations
{

class threshold : public scanner<hysteresis>
{
public:
    threshold(const placement& at, float lo, float hi, float initial_state) : scanner(at)
    {
        set_lo(lo);
        set_hi(hi);
        set_last_state(float(check_finite("initial_state", initial_state)));
    }

    float lo() const { return d_rule.lo; }
    void set_lo(float lo) { d_rule.lo = lo; }
    float hi() const { return d_rule.hi; }
    void set_hi(float hi) { d_rule.hi = hi; }
    float last_state() const { return d_rule.result(0, 0, state()); }

    void set_last_state(float last_state)
    {
        d_rule.while_undecided = float(check_finite("last_state", last_state));
        reset();
    }

    void reset() override { set_state(hysteresis::undecided); }
};

} // namespace gr::cudsp::dsp::operations
