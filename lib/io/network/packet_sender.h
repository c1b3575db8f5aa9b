// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "io/network/packet.h"
#include "io/network/udp_socket.h"

#include <array>
#include <vector>

namespace gr::cudsp::io
{

/// Sends packets in batches. The kernel gets a run of equal packets as one, and splits it
/// (GSO).
class CUDSP_API packet_sender
{
public:
    static constexpr std::size_t longest_header = 108;

    /// \param joins whether to use GSO where the route allows it
    explicit packet_sender(udp_address remote, bool joins = true);

    /// Queues a packet. `payload` must stay as it is until flush().
    /// \return where to write its header, before the next call
    std::uint8_t* add(std::size_t header_bytes, const std::uint8_t* payload,
                      std::size_t payload_bytes);

    /// Returns when the kernel has taken all that is queued.
    void flush();

private:
    std::size_t size_of(std::size_t index) const;

    /// Sends the queued packets from `first` on, or some of them, and returns how many.
    std::size_t send_from(std::size_t first);

    udp_address d_remote;
    udp_socket d_socket;
    bool d_joins;
    std::vector<std::array<std::uint8_t, longest_header>> d_headers;
    std::vector<iovec> d_parts; ///< a header and a payload for each packet
};

} // namespace gr::cudsp::io
