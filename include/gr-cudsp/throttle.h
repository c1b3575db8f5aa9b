// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Passes items at a given mean rate, and leaves them on the GPU.
///
/// It passes at most 10 ms of items at once. The output is optional.
///
/// itemsize: bytes in an item.
/// samples_per_sec: the rate, in items per second.
/// ignore_tags: if False, an rx_rate tag sets the rate from the tagged item on.
/// maximum_items_per_chunk: the most items that pass at once, or 0 for no such limit; at least
///     0.
class CUDSP_API throttle : public sync_block
{
public:
    using sptr = std::shared_ptr<throttle>;

    static sptr make(
        std::int64_t itemsize,
        double samples_per_sec,
        bool ignore_tags = true,
        std::int64_t maximum_items_per_chunk = 0,
        const std::string& device = "auto");

    /// The present sample_rate.
    virtual double sample_rate() const = 0;

    /// Changes samples_per_sec: the rate, in items per second.
    virtual void set_sample_rate(double rate) = 0;

    /// The present maximum_items_per_chunk.
    virtual std::int64_t maximum_items_per_chunk() const = 0;

    /// Changes maximum_items_per_chunk: the most items that pass at once, or 0 for no such
    ///     limit; at least 0.
    virtual void set_maximum_items_per_chunk(std::int64_t maximum_items_per_chunk) = 0;

protected:
    using sync_block::sync_block;
};

} // namespace gr::cudsp
