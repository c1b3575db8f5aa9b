// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// The smallest sample of each vector, over any number of inputs.
///
/// vlen: samples in an input item.
/// vlen_out: 1 to search whole vectors, or vlen to search each element on its own.
template <class T>
class min_blk : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<min_blk>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        std::int64_t vlen,
        std::int64_t vlen_out = 1,
        const std::string& device = "auto")
    {
        return create<min_blk>(
            std::is_same_v<min_blk, min_blk<float>> ? "min_ff" :
            std::is_same_v<min_blk, min_blk<std::int32_t>> ? "min_ii" :
            std::is_same_v<min_blk, min_blk<std::int16_t>> ? "min_ss" :
            "such a block",
            {vlen, vlen_out}, device);
    }
};

using min_ff = min_blk<float>;
using min_ii = min_blk<std::int32_t>;
using min_ss = min_blk<std::int16_t>;

} // namespace gr::cudsp
