// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Copies each input to its output. While it is disabled, it drops the input.
///
/// The message port en takes a bool.
///
/// itemsize: bytes in an item.
class CUDSP_API copy : public block
{
public:
    using sptr = std::shared_ptr<copy>;

    static sptr make(std::int64_t itemsize, const std::string& device = "auto");

    virtual bool enabled() const = 0;

    virtual void set_enabled(bool enable) = 0;

protected:
    using block::block;
};

} // namespace gr::cudsp
