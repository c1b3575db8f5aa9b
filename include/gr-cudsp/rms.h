// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// The RMS value: the square root of a running mean of the power.
///
/// The mean is a[n] = alpha |x[n]|^2 + (1 - alpha) a[n - 1]. set_alpha() clears it.
///
/// alpha: the weight of a new sample; 0 to 1.
/// vlen: samples in an item, each processed as a separate stream.
template <class T>
class rms : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<rms>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        double alpha = 0.0001,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<rms>(
            std::is_same_v<rms, rms<std::complex<float>>> ? "rms_cf" :
            std::is_same_v<rms, rms<float>> ? "rms_ff" :
            "such a block",
            {alpha, vlen}, device);
    }

    /// Changes alpha: the weight of a new sample; 0 to 1.
    void set_alpha(double alpha)
    {
        invoke("set_alpha", {alpha});
    }
};

using rms_cf = rms<std::complex<float>>;
using rms_ff = rms<float>;

} // namespace gr::cudsp
