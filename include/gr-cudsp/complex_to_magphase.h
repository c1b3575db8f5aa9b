// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Outputs the magnitude, and the phase, from -pi to pi, on an optional second output.
///
/// vlen: samples in an item.
class complex_to_magphase : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<complex_to_magphase>;
    using operation_block<sync_block>::operation_block;

    static sptr make(std::int64_t vlen = 1, const std::string& device = "auto")
    {
        return create<complex_to_magphase>(
            "complex_to_magphase",
            {vlen}, device);
    }
};

} // namespace gr::cudsp
