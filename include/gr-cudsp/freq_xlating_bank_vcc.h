// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Moves many bands to 0 Hz, filters and decimates them. The bands are output as one vector.
///
/// Element i is what freq_xlating_fir_filter_ccf gives at center_freqs[i]. The frequencies need
/// not be equally spaced, and many channels share their computation. Each channel's phase is
///     continuous through a
/// change of frequency.
///
/// decimation: inputs for each output; 1 to 2**22.
/// taps: 1 to 2**22 taps of the baseband filter, centred on 0 Hz, at the input rate.
/// center_freqs: the centre frequency of each band; 1 to 65,536 of them, and their number
///     cannot change, in hertz.
/// sampling_freq: the input's sample rate, in hertz.
class freq_xlating_bank_vcc : public operation_block<sync_decimator>
{
public:
    using sptr = std::shared_ptr<freq_xlating_bank_vcc>;
    using operation_block<sync_decimator>::operation_block;

    static sptr make(
        std::int64_t decimation,
        const std::vector<float>& taps,
        const std::vector<double>& center_freqs,
        double sampling_freq,
        const std::string& device = "auto")
    {
        return create<freq_xlating_bank_vcc>(
            "freq_xlating_bank_vcc",
            {decimation, taps, center_freqs, sampling_freq}, device);
    }

    /// The present taps.
    std::vector<float> taps() const
    {
        return std::any_cast<std::vector<float>>(invoke("taps", {}));
    }

    /// Changes taps: 1 to 2**22 taps of the baseband filter, centred on 0 Hz, at the input
    ///     rate.
    void set_taps(const std::vector<float>& taps)
    {
        invoke("set_taps", {taps});
    }

    /// The present center_freqs.
    std::vector<double> center_freqs() const
    {
        return std::any_cast<std::vector<double>>(invoke("center_freqs", {}));
    }

    /// Changes center_freqs: the centre frequency of each band; 1 to 65,536 of them, and their
    ///     number cannot change, in hertz.
    void set_center_freqs(const std::vector<double>& center_freqs)
    {
        invoke("set_center_freqs", {center_freqs});
    }
};

} // namespace gr::cudsp
