// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Gives items to each output in turn.
///
/// itemsize: bytes in an item.
/// blocksize: the items to take or give at each port before moving to the next.
class CUDSP_API deinterleave : public block
{
public:
    using sptr = std::shared_ptr<deinterleave>;

    static sptr make(
        std::int64_t itemsize,
        std::int64_t blocksize = 1,
        const std::string& device = "auto");

protected:
    using block::block;
};

} // namespace gr::cudsp
