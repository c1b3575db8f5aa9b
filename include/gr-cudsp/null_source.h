// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Outputs zeros on any number of outputs.
///
/// sizeof_stream_item: bytes in an item.
class CUDSP_API null_source : public sync_block
{
public:
    using sptr = std::shared_ptr<null_source>;

    static sptr make(std::int64_t sizeof_stream_item, const std::string& device = "auto");

protected:
    using sync_block::sync_block;
};

} // namespace gr::cudsp
