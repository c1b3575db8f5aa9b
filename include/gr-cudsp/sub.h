// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = x0 - x1 - ...
///
/// vlen: samples in an item.
template <class T>
class sub : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<sub>;
    using operation_block<sync_block>::operation_block;

    static sptr make(std::int64_t vlen = 1, const std::string& device = "auto")
    {
        return create<sub>(
            std::is_same_v<sub, sub<std::complex<float>>> ? "sub_cc" :
            std::is_same_v<sub, sub<float>> ? "sub_ff" :
            "such a block",
            {vlen}, device);
    }
};

using sub_cc = sub<std::complex<float>>;
using sub_ff = sub<float>;

} // namespace gr::cudsp
