// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Sums groups of items.
///
/// decim: items in a group.
/// vlen: samples in an item.
template <class T>
class integrate : public operation_block<sync_decimator>
{
public:
    using sptr = std::shared_ptr<integrate>;
    using operation_block<sync_decimator>::operation_block;

    static sptr make(
        std::int64_t decim,
        std::int64_t vlen = 1,
        const std::string& device = "auto")
    {
        return create<integrate>(
            std::is_same_v<integrate, integrate<std::complex<float>>> ? "integrate_cc" :
            std::is_same_v<integrate, integrate<float>> ? "integrate_ff" :
            "such a block",
            {decim, vlen}, device);
    }
};

using integrate_cc = integrate<std::complex<float>>;
using integrate_ff = integrate<float>;

} // namespace gr::cudsp
