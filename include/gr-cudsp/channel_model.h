// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Replaces channels.channel_model: it resamples, filters, shifts the frequency and adds noise.
///
/// r[n] = x(3 + n epsilon), and y[n] = exp(j 2 pi f n) (h * r)[n] + w[n]. A tag at input i goes
/// to output round(i / epsilon).
///
/// noise_voltage: the noise's RMS amplitude, I and Q together; -1e15 to 1e15.
/// frequency_offset: f, the frequency offset, in cycles per sample.
/// epsilon: the ratio of the two sample clocks; 1 / 1024 to 1024.
/// taps: h, the taps of the multipath filter.
/// noise_seed: the same seed, including 0, gives the same noise on any device. With no seed,
///     the noise is independent of every other block's.
/// block_tags: if True, drops all tags.
class channel_model : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<channel_model>;
    using operation_block<block>::operation_block;

    static sptr make(
        double noise_voltage = 0.0,
        double frequency_offset = 0.0,
        double epsilon = 1.0,
        const std::vector<std::complex<float>>& taps = {1},
        std::optional<double> noise_seed = {},
        bool block_tags = false,
        const std::string& device = "auto")
    {
        return create<channel_model>(
            "channel_model",
            {noise_voltage, frequency_offset, epsilon, taps, noise_seed, block_tags}, device);
    }

    /// The present noise_voltage.
    double noise_voltage() const
    {
        return std::any_cast<double>(invoke("noise_voltage", {}));
    }

    /// Changes noise_voltage: the noise's RMS amplitude, I and Q together; -1e15 to 1e15.
    void set_noise_voltage(double noise_voltage)
    {
        invoke("set_noise_voltage", {noise_voltage});
    }

    /// The present frequency_offset.
    double frequency_offset() const
    {
        return std::any_cast<double>(invoke("frequency_offset", {}));
    }

    /// Changes frequency_offset: f, the frequency offset, in cycles per sample.
    void set_frequency_offset(double frequency_offset)
    {
        invoke("set_frequency_offset", {frequency_offset});
    }

    /// The present timing_offset.
    double timing_offset() const
    {
        return std::any_cast<double>(invoke("timing_offset", {}));
    }

    /// Changes epsilon: the ratio of the two sample clocks; 1 / 1024 to 1024.
    void set_timing_offset(double epsilon)
    {
        invoke("set_timing_offset", {epsilon});
    }

    /// The taps, padded with zeros to a length of at least two.
    std::vector<std::complex<float>> taps() const
    {
        return std::any_cast<std::vector<std::complex<float>>>(invoke("taps", {}));
    }

    /// Changes the taps. An empty list mutes the signal.
    void set_taps(const std::vector<std::complex<float>>& taps)
    {
        invoke("set_taps", {taps});
    }

    /// The argument block_tags.
    bool blocks_tags() const
    {
        return std::any_cast<bool>(invoke("blocks_tags", {}));
    }
};

} // namespace gr::cudsp
