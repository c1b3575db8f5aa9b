// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// A recursive filter, computed with 46 bits or more.
///
/// y[n] = the sum of fftaps[k] x[n - k], plus or minus the sum from k = 1 of fbtaps[k] y[n -
///     k].
/// With feedback, a NaN stays.
///
/// fftaps: on the input, as SciPy's b; none give zeros.
/// fbtaps: on the output, up to 1024; none mean no feedback. A block ignores the first, as
///     stock's does. On arrays with oldstyle=False it divides all taps, as in SciPy's lfilter.
/// oldstyle: the feedback is added. If False it is subtracted, as with SciPy's a.
/// vlen: samples in an item, each of which is a stream of its own.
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

    /// Keeps the past inputs and outputs as far as the old taps reach, unless the output is NaN
    ///     or infinite.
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
