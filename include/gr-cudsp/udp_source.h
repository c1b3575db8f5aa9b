// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Receives items in UDP packets, in the order of their arrival, and counts what is lost.
///
/// It runs on the CPU whatever its device, and fills the buffer from which a GPU block uploads.
///
/// itemsize: bytes in an element.
/// vecLen: elements in an item.
/// port: 0 lets the system choose one, which port() tells; 0 to 65535.
/// header_type: 0 none, 1 sequence number, 2 sequence number and size, 5 ATA.
/// payloadsize: the size of a packet, with its header, in bytes; 8 to 65507.
/// notify_missed: whether to log gaps in the sequence numbers; what this machine drops is
///     always logged.
/// source_zeros: whether zeros flow once no packet has come for 0.1 s.
/// ipv6: whether all interfaces means those of IPv6 too.
/// address: that of an interface or a multicast group; empty for all interfaces.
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

    /// The packets that are missing from the stream. Where packets have no numbers, only those
    ///     that this machine dropped are known.
    virtual std::int64_t lost_packets() const = 0;

    /// The packets that were malformed, or belong to another stream.
    virtual std::int64_t bad_packets() const = 0;

protected:
    using sync_block::sync_block;
};

} // namespace gr::cudsp
