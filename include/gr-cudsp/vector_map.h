// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Builds output vectors from chosen elements of the input vectors.
///
/// In GNU Radio Companion the inputs must all have one length, and so must the outputs.
///
/// item_size: bytes in an element.
/// in_vlens: the elements in a vector of each input.
/// mapping: for each output, a pair (input, index) for each of its elements. The lengths cannot
///     change.
class CUDSP_API vector_map : public sync_block
{
public:
    using sptr = std::shared_ptr<vector_map>;

    static sptr make(
        std::int64_t item_size,
        const std::vector<std::int64_t>& in_vlens,
        const std::vector<std::vector<std::vector<std::int64_t>>>& mapping,
        const std::string& device = "auto");

    /// Changes mapping: for each output, a pair (input, index) for each of its elements. The
    ///     lengths cannot change.
    virtual void set_mapping(
        const std::vector<std::vector<std::vector<std::int64_t>>>& mapping) = 0;

protected:
    using sync_block::sync_block;
};

} // namespace gr::cudsp
