// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// I and Q times scale_factor, rounded with halves to even, and saturated; 0 for NaN.
///
/// vector: if True, an item is an I/Q pair and not one integer.
/// scale_factor: the factor.
class complex_to_interleaved_short : public operation_block<sync_interpolator>
{
public:
    using sptr = std::shared_ptr<complex_to_interleaved_short>;
    using operation_block<sync_interpolator>::operation_block;

    static sptr make(
        bool vector = false,
        float scale_factor = 1.0,
        const std::string& device = "auto")
    {
        return create<complex_to_interleaved_short>(
            "complex_to_interleaved_short",
            {vector, scale_factor}, device);
    }

    /// Changes scale_factor: the factor.
    void set_scale_factor(float new_value)
    {
        invoke("set_scale_factor", {new_value});
    }
};

} // namespace gr::cudsp
