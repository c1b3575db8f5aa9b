// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Bilinear interpolation at (i + 0.5) in / out - 0.5, clamped.
///
/// Nothing is smoothed first: to shrink by more than 2, put a box_filter_2d before it. If the
/// height changes, tags move to the first row of their frame.
///
/// width: samples in a row, which is one item.
/// height: rows in a frame. A partial last frame is dropped.
/// out_width: samples in a row of the output.
/// out_height: rows in a frame of the output.
class resize_2d_vff : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<resize_2d_vff>;
    using operation_block<block>::operation_block;

    static sptr make(
        std::int64_t width,
        std::int64_t height,
        std::int64_t out_width,
        std::int64_t out_height,
        const std::string& device = "auto")
    {
        return create<resize_2d_vff>(
            "resize_2d_vff",
            {width, height, out_width, out_height}, device);
    }
};

} // namespace gr::cudsp
