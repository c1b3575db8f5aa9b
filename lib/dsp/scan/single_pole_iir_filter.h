// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/filter/iir/overflow.h"
#include "dsp/scan/scanner.h"

namespace gr::cudsp::dsp::operations
{

template <class T>
class single_pole_iir_filter : public scanner<averaging<native<T>>>
{
public:
    single_pole_iir_filter(const placement& at, double alpha)
        : single_pole_iir_filter::scanner(at)
    {
        this->d_rule.alpha = alpha;
    }

    void set_taps(double alpha)
    {
        clear_overflowed_states();
        this->d_rule.alpha = alpha;
    }

    outcome process(const call& piece) override
    {
        run_single_pole(this->job_of(piece), this->d_levels, queue_of(*this, piece));
        return piece;
    }

private:
    void clear_overflowed_states()
    {
        auto states = this->d_states.to_host(this->stream());
        if (std::none_of(states.begin(), states.end(), has_overflowed))
            return;
        std::replace_if(states.begin(), states.end(), has_overflowed, wide<native<T>>{});
        this->d_states = {this->where(), states};
    }
};

} // namespace gr::cudsp::dsp::operations
