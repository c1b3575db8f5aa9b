// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Repeats each item several times.
///
/// The message port interpolation takes a pair whose second element is the number of times.
///
/// itemsize: bytes in an item.
/// repeat: the number of times that each item is output. A change takes effect at the next
///     input item.
class CUDSP_API repeat : public block
{
public:
    using sptr = std::shared_ptr<repeat>;

    static sptr make(
        std::int64_t itemsize,
        std::int64_t repeat,
        const std::string& device = "auto");

    /// The present interpolation.
    virtual std::int64_t interpolation() const = 0;

    /// Changes repeat: the number of times that each item is output. A change takes effect at
    ///     the next input item.
    virtual void set_interpolation(std::int64_t interp) = 0;

protected:
    using block::block;
};

} // namespace gr::cudsp
