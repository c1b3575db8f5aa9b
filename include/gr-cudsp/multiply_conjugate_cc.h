// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = x0 conj x1
///
/// vlen: samples in an item.
class multiply_conjugate_cc : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<multiply_conjugate_cc>;
    using operation_block<sync_block>::operation_block;

    static sptr make(std::int64_t vlen = 1, const std::string& device = "auto")
    {
        return create<multiply_conjugate_cc>(
            "multiply_conjugate_cc",
            {vlen}, device);
    }
};

} // namespace gr::cudsp
