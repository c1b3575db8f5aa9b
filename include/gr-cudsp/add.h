// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = x0 + x1 + ..., for as long as the shortest input lasts.
///
/// vlen: samples in an item.
template <class T>
class add : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<add>;
    using operation_block<sync_block>::operation_block;

    static sptr make(std::int64_t vlen = 1, const std::string& device = "auto")
    {
        return create<add>(
            std::is_same_v<add, add<std::complex<float>>> ? "add_cc" :
            std::is_same_v<add, add<float>> ? "add_ff" :
            "such a block",
            {vlen}, device);
    }
};

using add_cc = add<std::complex<float>>;
using add_ff = add<float>;

} // namespace gr::cudsp
