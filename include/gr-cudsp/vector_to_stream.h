// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Splits vectors into their items.
///
/// itemsize: bytes in an item.
/// nitems_per_block: items in a vector; at least 1.
class CUDSP_API vector_to_stream : public sync_interpolator
{
public:
    using sptr = std::shared_ptr<vector_to_stream>;

    static sptr make(
        std::int64_t itemsize,
        std::int64_t nitems_per_block,
        const std::string& device = "auto");

protected:
    using sync_interpolator::sync_interpolator;
};

} // namespace gr::cudsp
