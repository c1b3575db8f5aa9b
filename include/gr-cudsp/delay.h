// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Puts zeros before each stream.
///
/// The port dly takes a number, or a pair that ends in one.
///
/// itemsize: bytes in an item.
/// delay: how many. While it runs, a longer one inserts zeros and a shorter skips items; at
///     least 0.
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

    /// Changes delay: how many. While it runs, a longer one inserts zeros and a shorter skips
    ///     items; at least 0.
    virtual void set_dly(std::int64_t d) = 0;

protected:
    using block::block;
};

} // namespace gr::cudsp
