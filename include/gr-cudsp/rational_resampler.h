// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Changes the sample rate by interpolation / decimation.
///
/// With u the output of interp_fir_filter and K the taps of a phase, y[m] = u[(K - 1) L + mM]:
/// the filter's start-up is skipped.
///
/// interpolation: L; 1 to 2**22.
/// decimation: M; 1 to 2**22.
/// taps: up to 2**22, at L times the input rate. If there are none, L and M are divided by
///     their common factor and a low-pass filter is designed.
/// fractional_bw: the edge of that filter's passband, as a share of the lower sample rate;
///     under 0.5. Zero or less means 0.4.
/// vlen: samples in an item, each of which is a stream of its own.
template <class Sample, class Tap>
class rational_resampler : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<rational_resampler>;
    using operation_block<block>::operation_block;

    static sptr make(
        std::int64_t interpolation,
        std::int64_t decimation,
        const std::vector<Tap>& taps = {},
        double fractional_bw = 0.0,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<rational_resampler>(
            std::is_same_v<rational_resampler, rational_resampler<std::complex<float>, float>> ? "rational_resampler_ccf" :
            std::is_same_v<rational_resampler, rational_resampler<std::complex<float>, std::complex<float>>> ? "rational_resampler_ccc" :
            std::is_same_v<rational_resampler, rational_resampler<float, float>> ? "rational_resampler_fff" :
            std::is_same_v<rational_resampler, rational_resampler<float, std::complex<float>>> ? "rational_resampler_fcc" :
            "such a block",
            {interpolation, decimation, taps, fractional_bw, vlen}, device);
    }

    /// Takes effect at the next output. Any length will do; no item is lost.
    void set_taps(const std::vector<Tap>& taps)
    {
        invoke("set_taps", {taps});
    }

    /// The taps, with zeros at the end up to a multiple of the interpolation.
    std::vector<Tap> taps() const
    {
        return std::any_cast<std::vector<Tap>>(invoke("taps", {}));
    }

    /// L, as it is used.
    std::int64_t interpolation() const
    {
        return std::any_cast<std::int64_t>(invoke("interpolation", {}));
    }

    /// M, as it is used.
    std::int64_t decimation() const
    {
        return std::any_cast<std::int64_t>(invoke("decimation", {}));
    }
};

using rational_resampler_ccf = rational_resampler<std::complex<float>, float>;
using rational_resampler_ccc = rational_resampler<std::complex<float>, std::complex<float>>;
using rational_resampler_fff = rational_resampler<float, float>;
using rational_resampler_fcc = rational_resampler<float, std::complex<float>>;

} // namespace gr::cudsp
