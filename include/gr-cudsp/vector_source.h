// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Outputs the samples of a list, which it stores on its device.
///
/// data: the samples, up to 512 MiB.
/// repeat: whether to repeat the samples endlessly.
/// vlen: samples in an item.
/// tags: tags to add, whose offsets count items from the start of the data.
template <class T>
class CUDSP_API vector_source : public sync_block
{
public:
    using sptr = std::shared_ptr<vector_source>;

    static sptr make(
        const std::vector<T>& data,
        bool repeat = false,
        std::int64_t vlen = 1,
        const std::vector<gr::tag_t>& tags = {},
        const std::string& device = "auto");

    /// Replaces the samples and the tags, and rewinds.
    virtual void set_data(
        const std::vector<T>& data,
        const std::vector<gr::tag_t>& tags = {}) = 0;

    virtual void set_repeat(bool repeat) = 0;

    virtual void rewind() = 0;

protected:
    using sync_block::sync_block;
};

using vector_source_c = vector_source<std::complex<float>>;
using vector_source_f = vector_source<float>;
using vector_source_i = vector_source<std::int32_t>;
using vector_source_s = vector_source<std::int16_t>;
using vector_source_b = vector_source<std::uint8_t>;

} // namespace gr::cudsp
