// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Moves a band to 0 Hz, then works as fft_filter.
///
/// A change of frequency keeps the phase and the past input.
///
/// decim: inputs for each output; 1 to 2**22.
/// taps: 1 to 2**22 taps of the baseband filter, centred on 0 Hz, at the input rate.
/// center_freq: the centre frequency of the band, in hertz.
/// samp_rate: the input's sample rate, in hertz.
class freq_xlating_fft_filter_ccc : public operation_block<sync_decimator>
{
public:
    using sptr = std::shared_ptr<freq_xlating_fft_filter_ccc>;
    using operation_block<sync_decimator>::operation_block;

    static sptr make(
        std::int64_t decim,
        const std::vector<std::complex<float>>& taps,
        double center_freq,
        double samp_rate,
        const std::string& device = "auto")
    {
        return create<freq_xlating_fft_filter_ccc>(
            "freq_xlating_fft_filter_ccc",
            {decim, taps, center_freq, samp_rate}, device);
    }

    /// The present taps.
    std::vector<std::complex<float>> taps() const
    {
        return std::any_cast<std::vector<std::complex<float>>>(invoke("taps", {}));
    }

    /// Changes taps: 1 to 2**22 taps of the baseband filter, centred on 0 Hz, at the input
    ///     rate.
    void set_taps(const std::vector<std::complex<float>>& taps)
    {
        invoke("set_taps", {taps});
    }

    /// The present center_freq.
    double center_freq() const
    {
        return std::any_cast<double>(invoke("center_freq", {}));
    }

    /// Changes center_freq: the centre frequency of the band, in hertz.
    void set_center_freq(double center_freq)
    {
        invoke("set_center_freq", {center_freq});
    }

    /// The number of threads, which has no effect. It is stored to match the stock block.
    std::int64_t nthreads() const
    {
        return std::any_cast<std::int64_t>(invoke("nthreads", {}));
    }

    /// Changes what nthreads() returns, which must be at least 1.
    void set_nthreads(std::int64_t nthreads)
    {
        invoke("set_nthreads", {nthreads});
    }
};

} // namespace gr::cudsp
