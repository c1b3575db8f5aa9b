// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Changes the sample rate by interpolation / decimation.
///
/// If u is the output of interp_fir_filter and K is the number of taps per phase, y[m] = u[(K -
///     1) L + mM]:
/// the filter's start-up transient is skipped.
///
/// interpolation: L; 1 to 2**22.
/// decimation: M; 1 to 2**22.
/// taps: up to 2**22 taps, at L times the input rate. If there are none, L and M are divided by
///     their common factor and a low-pass filter is designed.
/// fractional_bw: the passband edge of the designed filter, as a fraction of the lower sample
///     rate; under 0.5. Zero or less means 0.4.
/// vlen: samples in an item, each processed as a separate stream.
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

    /// Takes effect at the next output. The number of taps may change, and no item is lost.
    void set_taps(const std::vector<Tap>& taps)
    {
        invoke("set_taps", {taps});
    }

    /// The taps, padded with zeros to a multiple of the interpolation.
    std::vector<Tap> taps() const
    {
        return std::any_cast<std::vector<Tap>>(invoke("taps", {}));
    }

    /// L, after any division by a common factor.
    std::int64_t interpolation() const
    {
        return std::any_cast<std::int64_t>(invoke("interpolation", {}));
    }

    /// M, after any division by a common factor.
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
