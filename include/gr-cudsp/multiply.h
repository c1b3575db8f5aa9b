// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = x0 x1 ...
///
/// vlen: samples in an item.
template <class T>
class multiply : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<multiply>;
    using operation_block<sync_block>::operation_block;

    static sptr make(std::int64_t vlen = 1, const std::string& device = "auto")
    {
        return create<multiply>(
            std::is_same_v<multiply, multiply<std::complex<float>>> ? "multiply_cc" :
            std::is_same_v<multiply, multiply<float>> ? "multiply_ff" :
            "such a block",
            {vlen}, device);
    }
};

using multiply_cc = multiply<std::complex<float>>;
using multiply_ff = multiply<float>;

} // namespace gr::cudsp
