// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Moves a band to 0 Hz, filters and decimates.
///
/// The phase is continuous through a change of frequency.
/// In a flowgraph, either setter puts a freq tag on the next output.
/// The message port freq takes a dict with the key freq, or a pair whose second element is a
///     frequency.
///
/// decimation: inputs for each output; 1 to 2**22.
/// taps: 1 to 2**22 taps of the baseband filter, centred on 0 Hz, at the input rate.
/// center_freq: the centre frequency of the band, in hertz.
/// sampling_freq: the input's sample rate, in hertz.
template <class Sample, class Tap>
class freq_xlating_fir_filter : public operation_block<sync_decimator>
{
public:
    using sptr = std::shared_ptr<freq_xlating_fir_filter>;
    using operation_block<sync_decimator>::operation_block;

    static sptr make(
        std::int64_t decimation,
        const std::vector<Tap>& taps,
        double center_freq,
        double sampling_freq,
        const std::string& device = "auto")
    {
        return create<freq_xlating_fir_filter>(
            std::is_same_v<freq_xlating_fir_filter, freq_xlating_fir_filter<std::complex<float>, std::complex<float>>> ? "freq_xlating_fir_filter_ccc" :
            std::is_same_v<freq_xlating_fir_filter, freq_xlating_fir_filter<std::complex<float>, float>> ? "freq_xlating_fir_filter_ccf" :
            std::is_same_v<freq_xlating_fir_filter, freq_xlating_fir_filter<float, std::complex<float>>> ? "freq_xlating_fir_filter_fcc" :
            std::is_same_v<freq_xlating_fir_filter, freq_xlating_fir_filter<float, float>> ? "freq_xlating_fir_filter_fcf" :
            std::is_same_v<freq_xlating_fir_filter, freq_xlating_fir_filter<std::int16_t, std::complex<float>>> ? "freq_xlating_fir_filter_scc" :
            std::is_same_v<freq_xlating_fir_filter, freq_xlating_fir_filter<std::int16_t, float>> ? "freq_xlating_fir_filter_scf" :
            "such a block",
            {decimation, taps, center_freq, sampling_freq}, device);
    }

    /// The present taps.
    std::vector<Tap> taps() const
    {
        return std::any_cast<std::vector<Tap>>(invoke("taps", {}));
    }

    /// Changes taps: 1 to 2**22 taps of the baseband filter, centred on 0 Hz, at the input
    ///     rate.
    void set_taps(const std::vector<Tap>& taps)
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
};

using freq_xlating_fir_filter_ccc = freq_xlating_fir_filter<std::complex<float>, std::complex<float>>;
using freq_xlating_fir_filter_ccf = freq_xlating_fir_filter<std::complex<float>, float>;
using freq_xlating_fir_filter_fcc = freq_xlating_fir_filter<float, std::complex<float>>;
using freq_xlating_fir_filter_fcf = freq_xlating_fir_filter<float, float>;
using freq_xlating_fir_filter_scc = freq_xlating_fir_filter<std::int16_t, std::complex<float>>;
using freq_xlating_fir_filter_scf = freq_xlating_fir_filter<std::int16_t, float>;

} // namespace gr::cudsp
