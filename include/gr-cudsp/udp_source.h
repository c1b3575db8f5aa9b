// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Receives items in UDP packets, in the order of their arrival, and counts what is lost.
///
/// It always runs on the CPU, whatever `device` says. It writes straight into the buffer that a
///     GPU block uploads from.
///
/// itemsize: bytes in an element.
/// vecLen: elements in an item.
/// port: the UDP port to listen on. With 0 the system chooses one, which port() returns; 0 to
///     65535.
/// header_type: 0 none, 1 sequence number, 2 sequence number and size, 5 ATA.
/// payloadsize: the size of a packet, with its header, in bytes; 8 to 65507.
/// notify_missed: whether to log gaps in the sequence numbers; packets that this machine drops
///     are always logged.
/// source_zeros: whether to output zeros once no packet has arrived for 0.1 s.
/// ipv6: whether listening on all interfaces includes IPv6.
/// address: the address of an interface or a multicast group; empty for all interfaces.
class CUDSP_API udp_source : public sync_block
{
public:
    using sptr = std::shared_ptr<udp_source>;

    static sptr make(
        std::int64_t itemsize,
        std::int64_t vecLen,
        std::int64_t port,
        std::int64_t header_type,
        std::int64_t payloadsize,
        bool notify_missed,
        bool source_zeros,
        bool ipv6,
        const std::string& address = "",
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

protected:
    using sync_block::sync_block;
};

} // namespace gr::cudsp
