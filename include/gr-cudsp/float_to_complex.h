// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Makes complex samples from I, and from Q on an optional second input.
///
/// vlen: samples in an item.
class float_to_complex : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<float_to_complex>;
    using operation_block<sync_block>::operation_block;

    static sptr make(std::int64_t vlen = 1, const std::string& device = "auto")
    {
        return create<float_to_complex>(
            "float_to_complex",
            {vlen}, device);
    }
};

} // namespace gr::cudsp
