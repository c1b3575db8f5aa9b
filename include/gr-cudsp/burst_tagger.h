// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Copies the first input, and tags the items at which the second, a trigger, turns on or off.
///
/// The trigger is a short, and is on while it is above 0. The tags start as burst = True and
///     burst = False.
///
/// itemsize: bytes in an item.
class CUDSP_API burst_tagger : public sync_block
{
public:
    using sptr = std::shared_ptr<burst_tagger>;

    static sptr make(std::int64_t itemsize, const std::string& device = "auto");

    /// Changes the tag of a burst's first item.
    virtual void set_true_tag(const std::string& key, bool value) = 0;

    /// Changes the tag of the first item after a burst.
    virtual void set_false_tag(const std::string& key, bool value) = 0;

protected:
    using sync_block::sync_block;
};

} // namespace gr::cudsp
