// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Unpacks the k lowest bits of each byte into one byte each, most significant bit first.
///
/// k: bits in each input; 1 to 32.
class unpack_k_bits_bb : public operation_block<sync_interpolator>
{
public:
    using sptr = std::shared_ptr<unpack_k_bits_bb>;
    using operation_block<sync_interpolator>::operation_block;

    static sptr make(std::int64_t k, const std::string& device = "auto")
    {
        return create<unpack_k_bits_bb>(
            "unpack_k_bits_bb",
            {k}, device);
    }
};

} // namespace gr::cudsp
