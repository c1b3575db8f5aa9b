// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = conj x
class conjugate_cc : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<conjugate_cc>;
    using operation_block<sync_block>::operation_block;

    static sptr make(const std::string& device = "auto")
    {
        return create<conjugate_cc>(
            "conjugate_cc",
            {}, device);
    }
};

} // namespace gr::cudsp
