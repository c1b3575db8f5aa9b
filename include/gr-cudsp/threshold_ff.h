// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// A comparator with hysteresis.
///
/// A threshold may be infinite, and is then never crossed.
///
/// lo: the lower threshold. An input below it sets the output to 0.
/// hi: the upper threshold. An input above it sets the output to 1.
/// initial_state: the output until a threshold is first crossed.
/// vlen: samples in an item, each processed as a separate stream.
class threshold_ff : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<threshold_ff>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        float lo,
        float hi,
        float initial_state = 0,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<threshold_ff>(
            "threshold_ff",
            {lo, hi, initial_state, vlen}, device);
    }

    /// The present lo.
    float lo() const
    {
        return std::any_cast<float>(invoke("lo", {}));
    }

    /// Changes lo: the lower threshold. An input below it sets the output to 0.
    void set_lo(float lo)
    {
        invoke("set_lo", {lo});
    }

    /// The present hi.
    float hi() const
    {
        return std::any_cast<float>(invoke("hi", {}));
    }

    /// Changes hi: the upper threshold. An input above it sets the output to 1.
    void set_hi(float hi)
    {
        invoke("set_hi", {hi});
    }

    /// The last output.
    float last_state() const
    {
        return std::any_cast<float>(invoke("last_state", {}));
    }

    /// Sets the output until an input passes a bound.
    void set_last_state(float last_state)
    {
        invoke("set_last_state", {last_state});
    }
};

} // namespace gr::cudsp
