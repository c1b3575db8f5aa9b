// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Removes DC by subtracting a moving average from the delayed input.
///
/// D: the length of each moving average, in samples; 1 to 2**27.
/// long_form: four moving averages in series instead of two, for a flatter passband.
/// vlen: samples in an item, each processed as a separate stream.
template <class T>
class dc_blocker : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<dc_blocker>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        std::int64_t D,
        bool long_form = true,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<dc_blocker>(
            std::is_same_v<dc_blocker, dc_blocker<std::complex<float>>> ? "dc_blocker_cc" :
            std::is_same_v<dc_blocker, dc_blocker<float>> ? "dc_blocker_ff" :
            "such a block",
            {D, long_form, vlen}, device);
    }

    /// The input's delay, in samples.
    std::int64_t group_delay() const
    {
        return std::any_cast<std::int64_t>(invoke("group_delay", {}));
    }
};

using dc_blocker_cc = dc_blocker<std::complex<float>>;
using dc_blocker_ff = dc_blocker<float>;

} // namespace gr::cudsp
