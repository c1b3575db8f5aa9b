// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Keeps the last of every n items.
///
/// itemsize: bytes in an item.
/// n: items in a group. Changing it restarts the count; at least 1.
class CUDSP_API keep_one_in_n : public block
{
public:
    using sptr = std::shared_ptr<keep_one_in_n>;

    static sptr make(std::int64_t itemsize, std::int64_t n, const std::string& device = "auto");

    /// Changes n: items in a group. Changing it restarts the count; at least 1.
    virtual void set_n(std::int64_t n) = 0;

protected:
    using block::block;
};

} // namespace gr::cudsp
