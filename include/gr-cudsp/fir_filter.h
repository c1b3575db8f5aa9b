// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Decimating FIR filter: y[m] = sum over k of taps[k] x[mM - k].
///
/// It is exact on small integers. For long taps, fft_filter is much quicker.
///
/// decimation: M, inputs for each output; 1 to 2**22.
/// taps: 1 to 2**22 taps, at the input rate.
/// vlen: samples in an item, each processed as a separate stream.
template <class Sample, class Tap>
class fir_filter : public operation_block<sync_decimator>
{
public:
    using sptr = std::shared_ptr<fir_filter>;
    using operation_block<sync_decimator>::operation_block;

    static sptr make(
        std::int64_t decimation,
        const std::vector<Tap>& taps,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<fir_filter>(
            std::is_same_v<fir_filter, fir_filter<std::complex<float>, float>> ? "fir_filter_ccf" :
            std::is_same_v<fir_filter, fir_filter<std::complex<float>, std::complex<float>>> ? "fir_filter_ccc" :
            std::is_same_v<fir_filter, fir_filter<float, float>> ? "fir_filter_fff" :
            std::is_same_v<fir_filter, fir_filter<float, std::complex<float>>> ? "fir_filter_fcc" :
            "such a block",
            {decimation, taps, vlen}, device);
    }

    /// Takes effect at the next output. The number of taps may change. No item is lost or
    ///     repeated, and input from before the span of the old taps counts as zero.
    void set_taps(const std::vector<Tap>& taps)
    {
        invoke("set_taps", {taps});
    }

    /// The taps, padded with zeros to a multiple of the interpolation, if there is one.
    std::vector<Tap> taps() const
    {
        return std::any_cast<std::vector<Tap>>(invoke("taps", {}));
    }
};

using fir_filter_ccf = fir_filter<std::complex<float>, float>;
using fir_filter_ccc = fir_filter<std::complex<float>, std::complex<float>>;
using fir_filter_fff = fir_filter<float, float>;
using fir_filter_fcc = fir_filter<float, std::complex<float>>;

} // namespace gr::cudsp
