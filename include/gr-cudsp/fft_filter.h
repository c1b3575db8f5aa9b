// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// An FIR filter that uses FFTs wherever they are quicker.
///
/// It never waits for a full FFT block of input. A NaN corrupts only the outputs whose taps
///     cover it.
/// On a GPU, more than about 6800 taps need cuFFT.
///
/// decimation: M, inputs for each output; 1 to 2**22.
/// taps: 1 to 2**22 taps, at the input rate.
/// nthreads: has no effect, and is only stored to match the stock block; at least 1.
/// vlen: samples in an item, each processed as a separate stream.
template <class Sample, class Tap>
class fft_filter : public operation_block<sync_decimator>
{
public:
    using sptr = std::shared_ptr<fft_filter>;
    using operation_block<sync_decimator>::operation_block;

    static sptr make(
        std::int64_t decimation,
        const std::vector<Tap>& taps,
        std::int64_t nthreads = 1,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<fft_filter>(
            std::is_same_v<fft_filter, fft_filter<std::complex<float>, std::complex<float>>> ? "fft_filter_ccc" :
            std::is_same_v<fft_filter, fft_filter<std::complex<float>, float>> ? "fft_filter_ccf" :
            std::is_same_v<fft_filter, fft_filter<float, float>> ? "fft_filter_fff" :
            std::is_same_v<fft_filter, fft_filter<float, std::complex<float>>> ? "fft_filter_fcc" :
            "such a block",
            {decimation, taps, nthreads, vlen}, device);
    }

    /// The present nthreads.
    std::int64_t nthreads() const
    {
        return std::any_cast<std::int64_t>(invoke("nthreads", {}));
    }

    /// Changes nthreads: has no effect, and is only stored to match the stock block; at least
    ///     1.
    void set_nthreads(std::int64_t n)
    {
        invoke("set_nthreads", {n});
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

using fft_filter_ccc = fft_filter<std::complex<float>, std::complex<float>>;
using fft_filter_ccf = fft_filter<std::complex<float>, float>;
using fft_filter_fff = fft_filter<float, float>;
using fft_filter_fcc = fft_filter<float, std::complex<float>>;

} // namespace gr::cudsp
