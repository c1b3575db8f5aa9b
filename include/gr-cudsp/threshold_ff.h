// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// A comparator with hysteresis.
///
/// A bound may be infinite, and is then never passed.
///
/// lo: the output is 0 from an input below this on.
/// hi: the output is 1 from an input above this on.
/// initial_state: the output until then.
/// vlen: samples in an item, each of which is a stream of its own.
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

    /// Changes lo: the output is 0 from an input below this on.
    void set_lo(float lo)
    {
        invoke("set_lo", {lo});
    }

    /// The present hi.
    float hi() const
    {
        return std::any_cast<float>(invoke("hi", {}));
    }

    /// Changes hi: the output is 1 from an input above this on.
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
