// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Drops the first items.
///
/// itemsize: bytes in an item.
/// nitems_to_skip: the number of items to drop; at least 0.
class CUDSP_API skiphead : public block
{
public:
    using sptr = std::shared_ptr<skiphead>;

    static sptr make(
        std::int64_t itemsize,
        std::int64_t nitems_to_skip,
        const std::string& device = "auto");

protected:
    using block::block;
};

} // namespace gr::cudsp
