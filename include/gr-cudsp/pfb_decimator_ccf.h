// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Extracts one channel of a stream that arrives deinterleaved over decim inputs.
///
/// decim: the number of channels; 1 to 1024.
/// taps: the taps of a low-pass filter at the input rate.
/// channel: the channel to keep, which is centred on channel / decim of the input rate.
/// use_fft_rotator: has no effect, and is accepted to match the stock block.
/// use_fft_filters: has no effect, and is accepted to match the stock block.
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

    /// Takes effect at the next output. The number of taps may change, and no item is lost.
    void set_taps(const std::vector<float>& taps)
    {
        invoke("set_taps", {taps});
    }

    /// The taps, with a row for each polyphase branch, padded with zeros.
    std::vector<std::vector<float>> taps() const
    {
        return std::any_cast<std::vector<std::vector<float>>>(invoke("taps", {}));
    }

    /// Prints the rows of taps().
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

/// Extracts one channel of a stream.
///
/// decim: the number of channels; 1 to 2**16.
/// taps: the taps of a low-pass filter at the input rate.
/// channel: the channel to keep, which is centred on channel / decim of the input rate.
/// use_fft_rotator: has no effect, and is accepted to match the stock block.
/// use_fft_filters: has no effect, and is accepted to match the stock block.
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

    /// Takes effect at the next output. The number of taps may change, and no item is lost.
    void set_taps(const std::vector<float>& taps)
    {
        invoke("set_taps", {taps});
    }

    /// The taps, with a row for each polyphase branch, padded with zeros.
    std::vector<std::vector<float>> taps() const
    {
        return std::any_cast<std::vector<std::vector<float>>>(invoke("taps", {}));
    }

    /// Prints the rows of taps().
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
