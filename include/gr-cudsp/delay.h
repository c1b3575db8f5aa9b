// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Delays each stream by putting zeros before it.
///
/// The message port dly takes a number, or a pair whose second element is a number.
///
/// itemsize: bytes in an item.
/// delay: the delay, in items. While the block runs, raising it inserts zeros and lowering it
///     skips items; at least 0.
class CUDSP_API delay : public block
{
public:
    using sptr = std::shared_ptr<delay>;

    static sptr make(
        std::int64_t itemsize,
        std::int64_t delay,
        const std::string& device = "auto");

    /// The present dly.
    virtual std::int64_t dly() const = 0;

    /// Changes delay: the delay, in items. While the block runs, raising it inserts zeros and
    ///     lowering it skips items; at least 0.
    virtual void set_dly(std::int64_t d) = 0;

protected:
    using block::block;
};

} // namespace gr::cudsp
