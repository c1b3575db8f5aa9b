// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Copies items without their tags, or without the tags that have one key.
///
/// item_size: bytes in an item.
/// propagate_tags: if True, all tags pass.
class CUDSP_API tag_gate : public sync_block
{
public:
    using sptr = std::shared_ptr<tag_gate>;

    static sptr make(
        std::int64_t item_size,
        bool propagate_tags = false,
        const std::string& device = "auto");

    /// Changes whether all tags pass.
    virtual void set_propagation(bool propagate_tags) = 0;

    /// The one key whose tags are dropped; empty if all tags are dropped.
    virtual std::string single_key() const = 0;

    /// Drops only the tags with this key. An empty key drops all tags.
    virtual void set_single_key(const std::string& single_key) = 0;

protected:
    using sync_block::sync_block;
};

} // namespace gr::cudsp
