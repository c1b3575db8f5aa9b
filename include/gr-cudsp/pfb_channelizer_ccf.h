// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Splits a stream that is dealt to numchans inputs into channels.
///
/// Input p has the samples p, p + numchans, ... Any number of the outputs may be connected.
///
/// numchans: Channel c is centred on c / numchans of the stream's rate; 1 to 1024.
/// taps: of a low-pass filter at the stream's rate.
/// oversample_rate: numchans / i, for a whole i from 1 to numchans.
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

    /// The channel of each port.
    std::vector<std::int32_t> channel_map() const
    {
        return std::any_cast<std::vector<std::int32_t>>(invoke("channel_map", {}));
    }

    /// Port i carries the channel at place i. Ports past the end are silent. An empty map
    ///     changes nothing.
    void set_channel_map(const std::vector<std::int32_t>& map)
    {
        invoke("set_channel_map", {map});
    }
};

namespace pfb
{

/// Splits a stream into channels.
///
/// numchans: Channel c is centred on c / numchans of the stream's rate; 1 to 2**16.
/// taps: of a low-pass filter at the stream's rate.
/// oversample_rate: numchans / i, for a whole i from 1 to numchans.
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

    /// The channel of each port.
    std::vector<std::int32_t> channel_map() const
    {
        return std::any_cast<std::vector<std::int32_t>>(invoke("channel_map", {}));
    }

    /// Port i carries the channel at place i. Ports past the end are silent. An empty map
    ///     changes nothing.
    void set_channel_map(const std::vector<std::int32_t>& newmap)
    {
        invoke("set_channel_map", {newmap});
    }
};

}

namespace pfb
{

/// Splits a stream into channels, with the phases and the order of taps of stock's hierarchical
///     channelizer.
///
/// numchans: Channel c is centred on c / numchans of the stream's rate; 1 to 2**16.
/// taps: of a low-pass filter at the stream's rate.
/// oversample_rate: numchans / i, for a whole i from 1 to numchans.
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

    /// The channel of each port.
    std::vector<std::int32_t> channel_map() const
    {
        return std::any_cast<std::vector<std::int32_t>>(invoke("channel_map", {}));
    }

    /// Port i carries the channel at place i. Ports past the end are silent. An empty map
    ///     changes nothing.
    void set_channel_map(const std::vector<std::int32_t>& newmap)
    {
        invoke("set_channel_map", {newmap});
    }
};

}

} // namespace gr::cudsp
