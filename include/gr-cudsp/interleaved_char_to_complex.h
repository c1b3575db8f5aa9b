// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = (I + jQ) / scale_factor, of signed integers.
///
/// vector_input: if True, an item is an I/Q pair and not one integer.
/// scale_factor: the divisor.
class interleaved_char_to_complex : public operation_block<sync_decimator>
{
public:
    using sptr = std::shared_ptr<interleaved_char_to_complex>;
    using operation_block<sync_decimator>::operation_block;

    static sptr make(
        bool vector_input = false,
        float scale_factor = 1.0,
        const std::string& device = "auto")
    {
        return create<interleaved_char_to_complex>(
            "interleaved_char_to_complex",
            {vector_input, scale_factor}, device);
    }

    /// Changes scale_factor: the divisor.
    void set_scale_factor(float new_value)
    {
        invoke("set_scale_factor", {new_value});
    }
};

} // namespace gr::cudsp
