// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// 1 where x[n] >= 0, and 0 otherwise.
class binary_slicer_fb : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<binary_slicer_fb>;
    using operation_block<sync_block>::operation_block;

    static sptr make(const std::string& device = "auto")
    {
        return create<binary_slicer_fb>(
            "binary_slicer_fb",
            {}, device);
    }
};

} // namespace gr::cudsp
