// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Gives each element of a vector to an output of its own.
///
/// itemsize: bytes in an element.
/// nstreams: elements in a vector; 1 to 1024.
class CUDSP_API vector_to_streams : public sync_block
{
public:
    using sptr = std::shared_ptr<vector_to_streams>;

    static sptr make(
        std::int64_t itemsize,
        std::int64_t nstreams,
        const std::string& device = "auto");

protected:
    using sync_block::sync_block;
};

} // namespace gr::cudsp
