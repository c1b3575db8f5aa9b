// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Gives an item to each output in turn.
///
/// itemsize: bytes in an item.
/// nstreams: the number of outputs.
class CUDSP_API stream_to_streams : public sync_decimator
{
public:
    using sptr = std::shared_ptr<stream_to_streams>;

    static sptr make(
        std::int64_t itemsize,
        std::int64_t nstreams,
        const std::string& device = "auto");

protected:
    using sync_decimator::sync_decimator;
};

} // namespace gr::cudsp
