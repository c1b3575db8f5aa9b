// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Transposes each frame into width rows of height samples.
///
/// f is float32, c complex64, d float64, z complex128. Tags move to the first row of their
///     frame.
///
/// width: samples in a row, which is one item.
/// height: rows in a frame. A partial last frame is dropped.
template <class T>
class transpose : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<transpose>;
    using operation_block<block>::operation_block;

    static sptr make(
        std::int64_t width,
        std::int64_t height,
        const std::string& device = "auto")
    {
        return create<transpose>(
            std::is_same_v<transpose, transpose<float>> ? "transpose_vff" :
            std::is_same_v<transpose, transpose<std::complex<float>>> ? "transpose_vcc" :
            std::is_same_v<transpose, transpose<double>> ? "transpose_vdd" :
            std::is_same_v<transpose, transpose<std::complex<double>>> ? "transpose_vzz" :
            "such a block",
            {width, height}, device);
    }
};

using transpose_vff = transpose<float>;
using transpose_vcc = transpose<std::complex<float>>;
using transpose_vdd = transpose<double>;
using transpose_vzz = transpose<std::complex<double>>;

} // namespace gr::cudsp
