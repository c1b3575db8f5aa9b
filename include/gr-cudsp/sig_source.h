// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>
#include <gnuradio/analog/sig_source_waveform.h>

namespace gr::cudsp
{

/// A periodic wave whose phase does not drift.
///
/// y = ampl * wave + offset. For a constant, the sample rate and the frequency are not used,
///     and may be 0.
/// The message port cmd takes a dict or a pair with the keys freq, ampl, offset and phase.
///
/// sampling_freq: the sample rate, in hertz.
/// waveform: analog.GR_CONST_WAVE (100), or SIN, COS, SQR, TRI or SAW (101 to 105) in place of
///     CONST.
/// wave_freq: the frequency, in hertz.
/// ampl: the amplitude.
/// offset: a constant that is added to the wave.
/// phase: the phase of the next sample, in radians.
template <class T>
class sig_source : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<sig_source>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        double sampling_freq,
        analog::gr_waveform_t waveform,
        double wave_freq,
        double ampl,
        T offset = 0,
        double phase = 0,
        const std::string& device = "auto")
    {
        return create<sig_source>(
            std::is_same_v<sig_source, sig_source<std::complex<float>>> ? "sig_source_c" :
            std::is_same_v<sig_source, sig_source<float>> ? "sig_source_f" :
            "such a block",
            {sampling_freq, std::int64_t(waveform), wave_freq, ampl, offset, phase}, device);
    }

    /// The present sampling_freq.
    double sampling_freq() const
    {
        return std::any_cast<double>(invoke("sampling_freq", {}));
    }

    /// Changes sampling_freq: the sample rate, in hertz.
    void set_sampling_freq(double sampling_freq)
    {
        invoke("set_sampling_freq", {sampling_freq});
    }

    /// The present waveform.
    analog::gr_waveform_t waveform() const
    {
        return analog::gr_waveform_t(std::any_cast<std::int64_t>(invoke("waveform", {})));
    }

    /// Changes waveform: analog.GR_CONST_WAVE (100), or SIN, COS, SQR, TRI or SAW (101 to 105)
    ///     in place of CONST.
    void set_waveform(analog::gr_waveform_t waveform)
    {
        invoke("set_waveform", {std::int64_t(waveform)});
    }

    /// The present frequency.
    double frequency() const
    {
        return std::any_cast<double>(invoke("frequency", {}));
    }

    /// Changes wave_freq: the frequency, in hertz.
    void set_frequency(double frequency)
    {
        invoke("set_frequency", {frequency});
    }

    /// The present amplitude.
    double amplitude() const
    {
        return std::any_cast<double>(invoke("amplitude", {}));
    }

    /// Changes ampl: the amplitude.
    void set_amplitude(double amplitude)
    {
        invoke("set_amplitude", {amplitude});
    }

    /// The present offset.
    T offset() const
    {
        return std::any_cast<T>(invoke("offset", {}));
    }

    /// Changes offset: a constant that is added to the wave.
    void set_offset(T offset)
    {
        invoke("set_offset", {offset});
    }

    /// The present phase.
    double phase() const
    {
        return std::any_cast<double>(invoke("phase", {}));
    }

    /// Changes phase: the phase of the next sample, in radians.
    void set_phase(double phase)
    {
        invoke("set_phase", {phase});
    }
};

using sig_source_c = sig_source<std::complex<float>>;
using sig_source_f = sig_source<float>;

} // namespace gr::cudsp
