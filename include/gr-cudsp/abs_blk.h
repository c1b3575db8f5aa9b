// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = |x|
///
/// vlen: samples in an item.
template <class T>
class abs_blk : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<abs_blk>;
    using operation_block<sync_block>::operation_block;

    static sptr make(std::int64_t vlen = 1, const std::string& device = "auto")
    {
        return create<abs_blk>(
            std::is_same_v<abs_blk, abs_blk<float>> ? "abs_ff" :
            std::is_same_v<abs_blk, abs_blk<std::int32_t>> ? "abs_ii" :
            std::is_same_v<abs_blk, abs_blk<std::int16_t>> ? "abs_ss" :
            "such a block",
            {vlen}, device);
    }
};

using abs_ff = abs_blk<float>;
using abs_ii = abs_blk<std::int32_t>;
using abs_ss = abs_blk<std::int16_t>;

} // namespace gr::cudsp
