// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/scan/scanner.h"

namespace gr::cudsp::dsp::operations
{

class frequency_modulator : public scanner<frequency_modulation>
{
public:
    frequency_modulator(const placement& at, double sensitivity) : scanner(at)
    {
        set_sensitivity(sensitivity);
    }

    double sensitivity() const { return d_sensitivity; }

    void set_sensitivity(double sensitivity)
    {
        d_sensitivity = check_finite("sensitivity", sensitivity);
        d_rule.turns_per_unit = double(sensitivity / two_pi);
    }

private:
    double d_sensitivity = 0;
};

} // namespace gr::cudsp::dsp::operations
