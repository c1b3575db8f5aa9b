// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y[n] = exp(j sensitivity (x[0] + ... + x[n])).
///
/// This is a frequency modulator. A NaN input gives a NaN output, and is left out of the sum.
///
/// sensitivity: the frequency for an input of 1, in radians per sample.
/// vlen: samples in an item, each processed as a separate stream.
class frequency_modulator_fc : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<frequency_modulator_fc>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        double sensitivity,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<frequency_modulator_fc>(
            "frequency_modulator_fc",
            {sensitivity, vlen}, device);
    }

    /// The present sensitivity.
    double sensitivity() const
    {
        return std::any_cast<double>(invoke("sensitivity", {}));
    }

    /// Changes sensitivity: the frequency for an input of 1, in radians per sample.
    void set_sensitivity(double sens)
    {
        invoke("set_sensitivity", {sens});
    }
};

} // namespace gr::cudsp
