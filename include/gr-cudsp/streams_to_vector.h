// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Joins an item of each input into a vector.
///
/// itemsize: bytes in an element.
/// nstreams: elements in a vector; 1 to 1024.
class CUDSP_API streams_to_vector : public sync_block
{
public:
    using sptr = std::shared_ptr<streams_to_vector>;

    static sptr make(
        std::int64_t itemsize,
        std::int64_t nstreams,
        const std::string& device = "auto");

protected:
    using sync_block::sync_block;
};

} // namespace gr::cudsp
