// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Receives a DIFI stream (VITA 49.2 over UDP) as complex samples with a full scale of 1.
///
/// It puts late packets in order, drops repeats, and tags rx_time, rx_rate, rx_freq and gap.
///
/// address: that of an interface or a multicast group; empty for all interfaces.
/// port: 0 lets the system choose one, which port() tells; 0 to 65535.
/// stream_id: the stream to follow; None for that of the first packet.
/// bits: of I and of Q, 4 to 16, until a context packet tells; with None, data waits for one.
/// fill_gaps: whether zeros stand for lost samples.
class CUDSP_API difi_source : public sync_block
{
public:
    using sptr = std::shared_ptr<difi_source>;

    static sptr make(
        const std::string& address,
        std::int64_t port,
        std::optional<std::int64_t> stream_id = {},
        std::optional<std::int64_t> bits = {},
        bool fill_gaps = true,
        const std::string& device = "auto");

    /// The port on which it listens.
    virtual std::int64_t port() const = 0;

    /// The packets whose samples were passed on, since the flowgraph started.
    virtual std::int64_t packets() const = 0;

    /// The packets that are missing from the stream. Where packets have no numbers, only those
    ///     that this machine dropped are known.
    virtual std::int64_t lost_packets() const = 0;

    /// The packets that were malformed, or belong to another stream.
    virtual std::int64_t bad_packets() const = 0;

    /// The packets that were dropped because they came twice, or after they were given up.
    virtual std::int64_t late_packets() const = 0;

protected:
    using sync_block::sync_block;
};

} // namespace gr::cudsp
