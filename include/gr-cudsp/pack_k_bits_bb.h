// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Packs the lowest bit of each of k bytes into one byte, most significant bit first.
///
/// k: bits in each output; 1 to 8.
class pack_k_bits_bb : public operation_block<sync_decimator>
{
public:
    using sptr = std::shared_ptr<pack_k_bits_bb>;
    using operation_block<sync_decimator>::operation_block;

    static sptr make(std::int64_t k, const std::string& device = "auto")
    {
        return create<pack_k_bits_bb>(
            "pack_k_bits_bb",
            {k}, device);
    }
};

} // namespace gr::cudsp
