// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/scan/scanner.h"

namespace gr::cudsp::dsp::operations
{

template <class T>
class agc : public scanner<gain_control<native<T>>>
{
public:
    agc(const placement& at, double rate, double reference, double gain, double max_gain)
        : agc::scanner(at)
    {
        set_rate(rate);
        set_reference(reference);
        set_gain(gain);
        set_max_gain(max_gain);
    }

    double rate() const { return this->d_rule.rate; }
    void set_rate(double rate) { this->d_rule.set_rate(rate); }
    double reference() const { return this->d_rule.reference; }
    void set_reference(double reference) { this->d_rule.reference = reference; }
    double gain() const { return this->state(); }
    void set_gain(double gain) { this->set_state(d_first_gain = gain); }
    double max_gain() const { return d_max_gain; }

    void set_max_gain(double max_gain)
    {
        d_max_gain = max_gain;
        this->d_rule.top = max_gain > 0 ? std::min(max_gain, no_top) : no_top;
    }

    void reset() override { this->set_state(d_first_gain); }

private:
    static constexpr double no_top = capped_step::no_top;

    double d_first_gain = 1, d_max_gain = 0;
};

} // namespace gr::cudsp::dsp::operations
