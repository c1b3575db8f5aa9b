// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Splits a stream into channels, which are output as one vector.
///
/// numchans: the number of channels. Channel c is centred on c / numchans of the stream's rate;
///     1 to 2**16.
/// taps: the taps of a low-pass filter at the input rate.
/// oversample_rate: the oversampling of the outputs. It must be numchans / i, for an integer i
///     from 1 to numchans.
class channelizer_vcc : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<channelizer_vcc>;
    using operation_block<block>::operation_block;

    static sptr make(
        std::int64_t numchans,
        const std::vector<float>& taps,
        double oversample_rate = 1.0,
        const std::string& device = "auto")
    {
        return create<channelizer_vcc>(
            "_channelizer_vcc",
            {numchans, taps, oversample_rate}, device);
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
};

} // namespace gr::cudsp
