// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Splits a stream into channels. The stream arrives deinterleaved over numchans inputs.
///
/// Input p has the samples p, p + numchans, ... Any number of the outputs may be connected.
///
/// numchans: the number of channels. Channel c is centred on c / numchans of the stream's rate;
///     1 to 1024.
/// taps: the taps of a low-pass filter at the input rate.
/// oversample_rate: the oversampling of the outputs. It must be numchans / i, for an integer i
///     from 1 to numchans.
class pfb_channelizer_ccf : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<pfb_channelizer_ccf>;
    using operation_block<block>::operation_block;

    static sptr make(
        std::int64_t numchans,
        const std::vector<float>& taps,
        double oversample_rate = 1.0,
        const std::string& device = "auto")
    {
        return create<pfb_channelizer_ccf>(
            "pfb_channelizer_ccf",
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

    /// The channel of each port.
    std::vector<std::int32_t> channel_map() const
    {
        return std::any_cast<std::vector<std::int32_t>>(invoke("channel_map", {}));
    }

    /// Entry i of the map is the channel of port i. Ports past the end of the map are silent.
    ///     An empty map changes nothing.
    void set_channel_map(const std::vector<std::int32_t>& map)
    {
        invoke("set_channel_map", {map});
    }
};

namespace pfb
{

/// Splits a stream into channels.
///
/// numchans: the number of channels. Channel c is centred on c / numchans of the stream's rate;
///     1 to 2**16.
/// taps: the taps of a low-pass filter at the input rate.
/// oversample_rate: the oversampling of the outputs. It must be numchans / i, for an integer i
///     from 1 to numchans.
class channelizer_ccf : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<channelizer_ccf>;
    using operation_block<block>::operation_block;

    static sptr make(
        std::int64_t numchans,
        const std::vector<float>& taps,
        double oversample_rate = 1.0,
        const std::string& device = "auto")
    {
        return create<channelizer_ccf>(
            "_channelizer_ccf",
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

    /// The channel of each port.
    std::vector<std::int32_t> channel_map() const
    {
        return std::any_cast<std::vector<std::int32_t>>(invoke("channel_map", {}));
    }

    /// Entry i of the map is the channel of port i. Ports past the end of the map are silent.
    ///     An empty map changes nothing.
    void set_channel_map(const std::vector<std::int32_t>& newmap)
    {
        invoke("set_channel_map", {newmap});
    }
};

}

namespace pfb
{

/// Splits a stream into channels, with the same phases and order of taps as the stock
///     hierarchical channelizer.
///
/// numchans: the number of channels. Channel c is centred on c / numchans of the stream's rate;
///     1 to 2**16.
/// taps: the taps of a low-pass filter at the input rate.
/// oversample_rate: the oversampling of the outputs. It must be numchans / i, for an integer i
///     from 1 to numchans.
class channelizer_hier_ccf : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<channelizer_hier_ccf>;
    using operation_block<block>::operation_block;

    static sptr make(
        std::int64_t numchans,
        const std::vector<float>& taps,
        double oversample_rate = 1.0,
        const std::string& device = "auto")
    {
        return create<channelizer_hier_ccf>(
            "_channelizer_hier_ccf",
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

    /// The channel of each port.
    std::vector<std::int32_t> channel_map() const
    {
        return std::any_cast<std::vector<std::int32_t>>(invoke("channel_map", {}));
    }

    /// Entry i of the map is the channel of port i. Ports past the end of the map are silent.
    ///     An empty map changes nothing.
    void set_channel_map(const std::vector<std::int32_t>& newmap)
    {
        invoke("set_channel_map", {newmap});
    }
};

}

} // namespace gr::cudsp
