// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = x0 / x1 / ...
///
/// vlen: samples in an item.
template <class T>
class divide : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<divide>;
    using operation_block<sync_block>::operation_block;

    static sptr make(std::int64_t vlen = 1, const std::string& device = "auto")
    {
        return create<divide>(
            std::is_same_v<divide, divide<std::complex<float>>> ? "divide_cc" :
            std::is_same_v<divide, divide<float>> ? "divide_ff" :
            "such a block",
            {vlen}, device);
    }
};

using divide_cc = divide<std::complex<float>>;
using divide_ff = divide<float>;

} // namespace gr::cudsp
