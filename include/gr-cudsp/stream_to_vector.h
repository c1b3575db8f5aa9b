// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Joins items into vectors. An incomplete last vector is dropped.
///
/// itemsize: bytes in an item.
/// nitems_per_block: items in a vector; at least 1.
class CUDSP_API stream_to_vector : public sync_decimator
{
public:
    using sptr = std::shared_ptr<stream_to_vector>;

    static sptr make(
        std::int64_t itemsize,
        std::int64_t nitems_per_block,
        const std::string& device = "auto");

protected:
    using sync_decimator::sync_decimator;
};

} // namespace gr::cudsp
