// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// The index of each vector's largest sample, and on an optional output the input that has it.
///
/// Of equal samples the first wins. An index of 16 bits is negative from 32768 on: read it as
///     unsigned.
///
/// vlen: samples in an input item.
template <class T, class Index>
class argmax : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<argmax>;
    using operation_block<sync_block>::operation_block;

    static sptr make(std::int64_t vlen, const std::string& device = "auto")
    {
        return create<argmax>(
            std::is_same_v<argmax, argmax<float, std::int16_t>> ? "argmax_fs" :
            std::is_same_v<argmax, argmax<std::int32_t, std::int16_t>> ? "argmax_is" :
            std::is_same_v<argmax, argmax<std::int16_t, std::int16_t>> ? "argmax_ss" :
            std::is_same_v<argmax, argmax<float, std::int32_t>> ? "argmax_fi" :
            "such a block",
            {vlen}, device);
    }
};

using argmax_fs = argmax<float, std::int16_t>;
using argmax_is = argmax<std::int32_t, std::int16_t>;
using argmax_ss = argmax<std::int16_t, std::int16_t>;
using argmax_fi = argmax<float, std::int32_t>;

} // namespace gr::cudsp
