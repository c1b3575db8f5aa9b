// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/rfsim/tcp.h"

#include <fcntl.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>

#include <cstring>
#include <optional>
#include <stdexcept>

namespace gr::cudsp::radio
{
namespace
{

std::optional<sockaddr> look_up(const host_and_port& address)
{
    addrinfo hints{}, *found = nullptr;
    hints.ai_family = AF_INET;
    hints.ai_socktype = SOCK_STREAM;
    if (getaddrinfo(address.host.c_str(), address.port.c_str(), &hints, &found))
        return {};
    const sockaddr first = *found->ai_addr;
    freeaddrinfo(found);
    return first;
}

owned_descriptor tuned(owned_descriptor connection)
{
    fcntl(connection.get(), F_SETFL, 0);
    connection.set(IPPROTO_TCP, TCP_NODELAY, 1);
    connection.set(SOL_SOCKET, SO_KEEPALIVE, 1);
    connection.set(IPPROTO_TCP, TCP_KEEPIDLE, 1);
    connection.set(IPPROTO_TCP, TCP_KEEPINTVL, 1);
    connection.set(IPPROTO_TCP, TCP_KEEPCNT, 10);
    return connection;
}

owned_descriptor new_socket()
{
    return owned_descriptor(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
}

} // namespace

owned_descriptor listen_at(const host_and_port& address, const std::string& name)
{
    const std::optional<sockaddr> place = look_up(address);
    owned_descriptor listener = new_socket();
    listener.set(SOL_SOCKET, SO_REUSEADDR, 1);
    if (!place || bind(listener.get(), &*place, sizeof(*place)) || ::listen(listener.get(), 8))
        throw std::invalid_argument(name + ": " + std::strerror(place ? errno : EADDRNOTAVAIL));
    return listener;
}

bool becomes_readable(int descriptor, int milliseconds)
{
    pollfd wanted{descriptor, POLLIN, 0};
    return poll(&wanted, 1, milliseconds) > 0;
}

owned_descriptor accept_from(int listener)
{
    return tuned(owned_descriptor(accept4(listener, nullptr, nullptr, SOCK_CLOEXEC)));
}

owned_descriptor connect_to(const host_and_port& address)
{
    constexpr int longest_ms = 250;
    const std::optional<sockaddr> place = look_up(address);
    owned_descriptor attempt = new_socket();
    // If the attempt should meet itself, a server can still listen at that port afterwards.
    attempt.set(SOL_SOCKET, SO_REUSEADDR, 1);
    if (!place || (connect(attempt.get(), &*place, sizeof(*place)) && errno != EINPROGRESS))
        return owned_descriptor();
    pollfd wanted{attempt.get(), POLLOUT, 0};
    sockaddr ours{}, theirs{};
    socklen_t size = sizeof(sockaddr);
    // With nobody listening at a port of this machine, TCP may connect a socket to itself.
    if (poll(&wanted, 1, longest_ms) <= 0 || getpeername(attempt.get(), &theirs, &size) ||
        getsockname(attempt.get(), &ours, &size) || !std::memcmp(&ours, &theirs, size))
        return owned_descriptor();
    return tuned(std::move(attempt));
}

bool send_all(int connection, std::vector<iovec> parts)
{
    msghdr message{};
    message.msg_iov = parts.data();
    for (message.msg_iovlen = parts.size(); message.msg_iovlen;) {
        const ssize_t result = sendmsg(connection, &message, MSG_NOSIGNAL);
        if (result < 0 && errno != EINTR)
            return false;
        std::size_t sent = std::max<ssize_t>(result, 0);
        for (; message.msg_iovlen && sent >= message.msg_iov->iov_len; message.msg_iovlen--)
            sent -= message.msg_iov++->iov_len;
        if (message.msg_iovlen)
            *message.msg_iov = {static_cast<char*>(message.msg_iov->iov_base) + sent,
                                message.msg_iov->iov_len - sent};
    }
    return true;
}

} // namespace gr::cudsp::radio
