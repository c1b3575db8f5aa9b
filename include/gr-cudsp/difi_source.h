// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Receives a DIFI stream (VITA 49.2 over UDP) as complex samples with a full scale of 1.
///
/// It reorders late packets, drops duplicates, and adds the tags rx_time, rx_rate, rx_freq and
///     gap.
///
/// address: the address of an interface or a multicast group; empty for all interfaces.
/// port: the UDP port to listen on. With 0 the system chooses one, which port() returns; 0 to
///     65535.
/// stream_id: the ID of the stream to receive; None takes the ID of the first packet.
/// bits: the bits in each of I and Q, 4 to 16, until a context packet gives the size. With
///     None, data waits for a context packet.
/// fill_gaps: whether to replace lost samples with zeros.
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

    /// The packets that are missing from the stream. If packets have no sequence numbers, only
    ///     those that this machine dropped are known.
    virtual std::int64_t lost_packets() const = 0;

    /// The packets that were malformed, or belong to another stream.
    virtual std::int64_t bad_packets() const = 0;

    /// The packets that were dropped because they were duplicates, or arrived after they had
    ///     been counted as lost.
    virtual std::int64_t late_packets() const = 0;

protected:
    using sync_block::sync_block;
};

} // namespace gr::cudsp
