// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Keeps m of every n items. Each setter starts a new group.
///
/// itemsize: bytes in an item.
/// m: items that are kept; at most n.
/// n: items in a group.
/// offset: the index in the group of the first item that is kept. Indices past the group's end
///     wrap around to its start.
class CUDSP_API keep_m_in_n : public block
{
public:
    using sptr = std::shared_ptr<keep_m_in_n>;

    static sptr make(
        std::int64_t itemsize,
        std::int64_t m,
        std::int64_t n,
        std::int64_t offset,
        const std::string& device = "auto");

    virtual void set_m(std::int64_t m) = 0;

    virtual void set_n(std::int64_t n) = 0;

    virtual void set_offset(std::int64_t offset) = 0;

    /// Sets all three at once, for values that would be invalid if set one by one.
    virtual void set_pattern(std::int64_t m, std::int64_t n, std::int64_t offset) = 0;

protected:
    using block::block;
};

} // namespace gr::cudsp
