// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y[r][c] = sum of kernel[i][j] x[r + i - kh/2][c + j - kw/2].
///
/// Tags stay on their rows.
///
/// width: samples in a row, which is one item.
/// height: rows in a frame. A partial last frame is dropped.
/// kernel: kh rows of kw values, both odd and at most 63. It is not flipped, so Sobel's is
///     positive where the values increase.
/// border: the values to use outside the frame. 'clamp' repeats the edge, 'wrap' continues from
///     the other side, 'mirror' reflects with the edge repeated, and 'zero' is zeros.
class convolve_2d_vff : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<convolve_2d_vff>;
    using operation_block<block>::operation_block;

    static sptr make(
        std::int64_t width,
        std::int64_t height,
        const std::vector<std::vector<float>>& kernel,
        const std::string& border = "clamp",
        const std::string& device = "auto")
    {
        return create<convolve_2d_vff>(
            "convolve_2d_vff",
            {width, height, kernel, border}, device);
    }

    /// The kernel, as a list of rows.
    std::vector<std::vector<float>> kernel() const
    {
        return std::any_cast<std::vector<std::vector<float>>>(invoke("kernel", {}));
    }

    /// Takes effect between two frames. The size may change.
    void set_kernel(const std::vector<std::vector<float>>& kernel)
    {
        invoke("set_kernel", {kernel});
    }
};

} // namespace gr::cudsp
