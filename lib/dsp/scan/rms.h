// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/scan/scanner.h"

namespace gr::cudsp::dsp::operations
{

template <class T>
class rms : public scanner<root_mean_square<native<T>>>
{
public:
    rms(const placement& at, double alpha) : rms::scanner(at) { set_alpha(alpha); }

    void set_alpha(double alpha)
    {
        this->d_rule.alpha = alpha;
        this->reset();
    }
};

} // namespace gr::cudsp::dsp::operations
