// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// One channel of a stream that is dealt to decim inputs.
///
/// decim: the number of channels; 1 to 1024.
/// taps: of a low-pass filter at the stream's rate.
/// channel: it is centred on channel / decim of that rate.
/// use_fft_rotator: accepted as stock's is, with no effect.
/// use_fft_filters: accepted as stock's is, with no effect.
class pfb_decimator_ccf : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<pfb_decimator_ccf>;
    using operation_block<block>::operation_block;

    static sptr make(
        std::int64_t decim,
        const std::vector<float>& taps,
        std::int64_t channel,
        bool use_fft_rotator = true,
        bool use_fft_filters = true,
        const std::string& device = "auto")
    {
        return create<pfb_decimator_ccf>(
            "pfb_decimator_ccf",
            {decim, taps, channel, use_fft_rotator, use_fft_filters}, device);
    }

    /// Takes effect at the next output. Any length will do; no item is lost.
    void set_taps(const std::vector<float>& taps)
    {
        invoke("set_taps", {taps});
    }

    /// A row for each branch, with zeros at the end.
    std::vector<std::vector<float>> taps() const
    {
        return std::any_cast<std::vector<std::vector<float>>>(invoke("taps", {}));
    }

    /// Prints those rows.
    void print_taps()
    {
        invoke("print_taps", {});
    }

    /// Takes effect at the next output.
    void set_channel(std::int64_t channel)
    {
        invoke("set_channel", {channel});
    }
};

namespace pfb
{

/// One channel of a stream.
///
/// decim: the number of channels; 1 to 2**16.
/// taps: of a low-pass filter at the stream's rate.
/// channel: it is centred on channel / decim of that rate.
/// use_fft_rotator: accepted as stock's is, with no effect.
/// use_fft_filters: accepted as stock's is, with no effect.
class decimator_ccf : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<decimator_ccf>;
    using operation_block<block>::operation_block;

    static sptr make(
        std::int64_t decim,
        const std::vector<float>& taps,
        std::int64_t channel = 0,
        const std::string& device = "auto")
    {
        return create<decimator_ccf>(
            "_decimator_ccf",
            {decim, taps, channel, true, true}, device);
    }

    /// Takes effect at the next output. Any length will do; no item is lost.
    void set_taps(const std::vector<float>& taps)
    {
        invoke("set_taps", {taps});
    }

    /// A row for each branch, with zeros at the end.
    std::vector<std::vector<float>> taps() const
    {
        return std::any_cast<std::vector<std::vector<float>>>(invoke("taps", {}));
    }

    /// Prints those rows.
    void print_taps()
    {
        invoke("print_taps", {});
    }

    /// Takes effect at the next output.
    void set_channel(std::int64_t chan)
    {
        invoke("set_channel", {chan});
    }
};

}

} // namespace gr::cudsp
