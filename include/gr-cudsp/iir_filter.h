// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// An IIR filter, computed with at least 46 bits of precision.
///
/// y[n] = the sum of fftaps[k] x[n - k], plus or minus the sum from k = 1 of fbtaps[k] y[n -
///     k].
/// With feedback, a NaN makes all later outputs NaN.
///
/// fftaps: the feed-forward taps, like SciPy's b; an empty list gives zeros.
/// fbtaps: up to 1024 feedback taps; an empty list means no feedback. A block ignores the first
///     tap, as the stock block does. On arrays with oldstyle=False, the first tap divides all
///     taps, as in SciPy's lfilter.
/// oldstyle: if True, the feedback is added. If False it is subtracted, as with SciPy's a.
/// vlen: samples in an item, each processed as a separate stream.
template <class Sample, class Tap>
class iir_filter : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<iir_filter>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        const std::vector<Tap>& fftaps,
        const std::vector<Tap>& fbtaps,
        bool oldstyle = true,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<iir_filter>(
            std::is_same_v<iir_filter, iir_filter<float, double>> ? "iir_filter_ffd" :
            std::is_same_v<iir_filter, iir_filter<std::complex<float>, float>> ? "iir_filter_ccf" :
            std::is_same_v<iir_filter, iir_filter<std::complex<float>, double>> ? "iir_filter_ccd" :
            std::is_same_v<iir_filter, iir_filter<std::complex<float>, std::complex<float>>> ? "iir_filter_ccc" :
            std::is_same_v<iir_filter, iir_filter<std::complex<float>, std::complex<double>>> ? "iir_filter_ccz" :
            "such a block",
            {fftaps, fbtaps, oldstyle, vlen}, device);
    }

    /// Keeps the past inputs and outputs within the span of the old taps, unless the output is
    ///     NaN or infinite.
    void set_taps(const std::vector<Tap>& fftaps, const std::vector<Tap>& fbtaps)
    {
        invoke("set_taps", {fftaps, fbtaps});
    }
};

using iir_filter_ffd = iir_filter<float, double>;
using iir_filter_ccf = iir_filter<std::complex<float>, float>;
using iir_filter_ccd = iir_filter<std::complex<float>, double>;
using iir_filter_ccc = iir_filter<std::complex<float>, std::complex<float>>;
using iir_filter_ccz = iir_filter<std::complex<float>, std::complex<double>>;

} // namespace gr::cudsp
