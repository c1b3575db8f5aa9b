// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = exp(j sensitivity x).
///
/// sensitivity: the phase for an input of 1, in radians.
class phase_modulator_fc : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<phase_modulator_fc>;
    using operation_block<sync_block>::operation_block;

    static sptr make(double sensitivity, const std::string& device = "auto")
    {
        return create<phase_modulator_fc>(
            "phase_modulator_fc",
            {sensitivity}, device);
    }

    /// The present sensitivity.
    double sensitivity() const
    {
        return std::any_cast<double>(invoke("sensitivity", {}));
    }

    /// Changes sensitivity: the phase for an input of 1, in radians.
    void set_sensitivity(double s)
    {
        invoke("set_sensitivity", {s});
    }

    /// The phase of the last output, which is sensitivity times the last input.
    double phase() const
    {
        return std::any_cast<double>(invoke("phase", {}));
    }

    /// Changes what phase() gives, with no effect on the output.
    void set_phase(double p)
    {
        invoke("set_phase", {p});
    }
};

} // namespace gr::cudsp
