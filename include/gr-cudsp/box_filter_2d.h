// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// The mean of the (2 radius + 1)^2 samples around each one.
///
/// The cost does not grow with the radius. Tags stay on their rows.
///
/// width: samples in a row, which is one item.
/// height: rows in a frame. A partial last frame is dropped.
/// radius: samples on each side; it may exceed the frame.
/// border: the values to use outside the frame. 'clamp' repeats the edge, 'wrap' continues from
///     the other side, 'mirror' reflects with the edge repeated, and 'zero' is zeros.
class box_filter_2d_vff : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<box_filter_2d_vff>;
    using operation_block<block>::operation_block;

    static sptr make(
        std::int64_t width,
        std::int64_t height,
        std::int64_t radius,
        const std::string& border = "clamp",
        const std::string& device = "auto")
    {
        return create<box_filter_2d_vff>(
            "box_filter_2d_vff",
            {width, height, radius, border}, device);
    }
};

} // namespace gr::cudsp
