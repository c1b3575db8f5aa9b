// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = x, from 0 to 255
class uchar_to_float : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<uchar_to_float>;
    using operation_block<sync_block>::operation_block;

    static sptr make(const std::string& device = "auto")
    {
        return create<uchar_to_float>(
            "uchar_to_float",
            {}, device);
    }
};

} // namespace gr::cudsp
