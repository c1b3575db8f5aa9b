// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Polyphase upsampler: y[nL + p] = sum over k of taps[kL + p] x[n - k].
///
/// interpolation: L, outputs for each input; 1 to 2**22.
/// taps: 1 to 2**22 taps, at the output rate. Taps that sum to L keep a signal's amplitude.
/// vlen: samples in an item, each processed as a separate stream.
template <class Sample, class Tap>
class interp_fir_filter : public operation_block<sync_interpolator>
{
public:
    using sptr = std::shared_ptr<interp_fir_filter>;
    using operation_block<sync_interpolator>::operation_block;

    static sptr make(
        std::int64_t interpolation,
        const std::vector<Tap>& taps,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<interp_fir_filter>(
            std::is_same_v<interp_fir_filter, interp_fir_filter<std::complex<float>, float>> ? "interp_fir_filter_ccf" :
            std::is_same_v<interp_fir_filter, interp_fir_filter<std::complex<float>, std::complex<float>>> ? "interp_fir_filter_ccc" :
            std::is_same_v<interp_fir_filter, interp_fir_filter<float, float>> ? "interp_fir_filter_fff" :
            std::is_same_v<interp_fir_filter, interp_fir_filter<float, std::complex<float>>> ? "interp_fir_filter_fcc" :
            "such a block",
            {interpolation, taps, vlen}, device);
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

using interp_fir_filter_ccf = interp_fir_filter<std::complex<float>, float>;
using interp_fir_filter_ccc = interp_fir_filter<std::complex<float>, std::complex<float>>;
using interp_fir_filter_fff = interp_fir_filter<float, float>;
using interp_fir_filter_fcc = interp_fir_filter<float, std::complex<float>>;

} // namespace gr::cudsp
