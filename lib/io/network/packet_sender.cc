// SPDX-License-Identifier: GPL-3.0-or-later
#include "io/network/packet_sender.h"

#include <netinet/in.h>
#include <netinet/udp.h>

#include <cstring>

namespace gr::cudsp::io
{
namespace
{

constexpr std::size_t most_queued = 1024, most_messages = 64;
constexpr std::size_t most_joined = 64; // the kernel's UDP_MAX_SEGMENTS

} // namespace

packet_sender::packet_sender(udp_address remote, bool joins)
    : d_remote(std::move(remote)), d_socket(udp_socket::sending(d_remote)),
      d_headers(most_queued)
{
    // A kernel that does not know the option would send a whole run as one packet.
    const int off = 0;
    d_joins =
        joins && !setsockopt(d_socket.descriptor(), SOL_UDP, UDP_SEGMENT, &off, sizeof off);
}

std::uint8_t* packet_sender::add(std::size_t header_bytes, const std::uint8_t* payload,
                                 std::size_t payload_bytes)
{
    if (d_parts.size() == 2 * most_queued)
        flush();
    std::uint8_t* header = d_headers[d_parts.size() / 2].data();
    d_parts.push_back({header, header_bytes});
    d_parts.push_back({const_cast<std::uint8_t*>(payload), payload_bytes});
    return header;
}

void packet_sender::flush()
{
    for (std::size_t sent = 0; sent < d_parts.size() / 2;)
        sent += send_from(sent);
    d_parts.clear();
}

std::size_t packet_sender::size_of(std::size_t index) const
{
    return d_parts[2 * index].iov_len + d_parts[2 * index + 1].iov_len;
}

std::size_t packet_sender::send_from(std::size_t first)
{
    mmsghdr messages[most_messages];
    alignas(cmsghdr) char controls[most_messages][CMSG_SPACE(sizeof(std::uint16_t))] = {};
    const std::size_t end = d_parts.size() / 2;
    std::size_t count = 0;
    for (std::size_t next = first; next < end && count < most_messages; count++) {
        const auto size = std::uint16_t(size_of(next));
        const std::size_t most =
            d_joins && size ? std::min({most_joined, largest_packet / size, end - next}) : 1;
        std::size_t run = 1;
        while (run < most && size_of(next + run) == size)
            run++;
        msghdr& message = messages[count].msg_hdr;
        message = {const_cast<sockaddr*>(d_remote.get()),
                   d_remote.size(),
                   &d_parts[2 * next],
                   2 * run,
                   nullptr,
                   0,
                   0};
        if (run > 1) {
            message.msg_control = controls[count];
            message.msg_controllen = sizeof controls[count];
            const cmsghdr note{CMSG_LEN(sizeof size), SOL_UDP, UDP_SEGMENT};
            std::memcpy(controls[count], &note, sizeof note);
            std::memcpy(controls[count] + CMSG_LEN(0), &size, sizeof size);
        }
        next += run;
    }

    const int sent = sendmmsg(d_socket.descriptor(), messages, count, 0);
    if (sent < 0 && errno != EINTR) {
        // GSO is refused for packets beyond the route's MTU, and by some interfaces.
        if (!messages[0].msg_hdr.msg_control)
            throw_socket_error("send to", d_remote);
        d_joins = false;
    }
    std::size_t packets = 0;
    for (int i = 0; i < sent; i++)
        packets += messages[i].msg_hdr.msg_iovlen / 2;
    return packets;
}

} // namespace gr::cudsp::io
