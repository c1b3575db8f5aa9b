// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y[n] = alpha x[n] + (1 - alpha) y[n - 1], for each element of a vector.
///
/// alpha: the weight of a new sample; 0 to 1.
/// vlen: samples in an item.
template <class T>
class single_pole_iir_filter : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<single_pole_iir_filter>;
    using operation_block<sync_block>::operation_block;

    static sptr make(double alpha, std::int64_t vlen = 1, const std::string& device = "auto")
    {
        return create<single_pole_iir_filter>(
            std::is_same_v<single_pole_iir_filter, single_pole_iir_filter<std::complex<float>>> ? "single_pole_iir_filter_cc" :
            std::is_same_v<single_pole_iir_filter, single_pole_iir_filter<float>> ? "single_pole_iir_filter_ff" :
            "such a block",
            {alpha, vlen}, device);
    }

    /// Keeps the last output, unless it is NaN or infinite.
    void set_taps(double alpha)
    {
        invoke("set_taps", {alpha});
    }
};

using single_pole_iir_filter_cc = single_pole_iir_filter<std::complex<float>>;
using single_pole_iir_filter_ff = single_pole_iir_filter<float>;

} // namespace gr::cudsp
