// SPDX-License-Identifier: GPL-3.0-or-later
#include "io/network/udp_socket.h"

#include "core/arguments.h"

#include <linux/sock_diag.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/udp.h>

#include <cstring>
#include <memory>
#include <system_error>

namespace gr::cudsp::io
{

// Both families keep the port in the same place.
static_assert(offsetof(sockaddr_in, sin_port) == offsetof(sockaddr_in6, sin6_port));

udp_address::udp_address(const std::string& argument, const std::string& host, int port)
    : d_host(host)
{
    const std::size_t percent = host.find('%');
    if (percent != std::string::npos) {
        d_interface = if_nametoindex(host.c_str() + percent + 1);
        if (!d_interface)
            dsp::reject(argument, "'" + host + "'", "followed by an interface of this machine");
    }
    addrinfo hints{}, *found = nullptr;
    hints.ai_socktype = SOCK_DGRAM;
    if (const int code = getaddrinfo(host.substr(0, percent).c_str(), nullptr, &hints, &found))
        dsp::reject(argument, "'" + host + "'",
                    std::string("a host's name or IP address, with no port (") +
                        gai_strerror(code) + ")");
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> list(found, freeaddrinfo);
    // Receivers listen on IPv4 unless told otherwise, so a name with both kinds means that.
    const addrinfo* chosen = found;
    for (const addrinfo* next = found; next && chosen->ai_family != AF_INET;
         next = next->ai_next)
        if (next->ai_family == AF_INET)
            chosen = next;
    d_size = chosen->ai_addrlen;
    std::memcpy(&d_address, chosen->ai_addr, d_size);
    if (is_ipv6())
        reinterpret_cast<sockaddr_in6&>(d_address).sin6_scope_id = d_interface;
    set_port(port);
}

bool udp_address::is_multicast() const
{
    if (is_ipv6())
        return IN6_IS_ADDR_MULTICAST(&reinterpret_cast<const sockaddr_in6*>(get())->sin6_addr);
    return IN_MULTICAST(ntohl(reinterpret_cast<const sockaddr_in*>(get())->sin_addr.s_addr));
}

int udp_address::port() const
{
    return ntohs(reinterpret_cast<const sockaddr_in*>(get())->sin_port);
}

void udp_address::set_port(int port)
{
    const in_port_t number = htons(port);
    std::memcpy(reinterpret_cast<char*>(&d_address) + offsetof(sockaddr_in, sin_port), &number,
                sizeof number);
}

void throw_socket_error(const char* action, const udp_address& address)
{
    const int code = errno;
    throw std::system_error(code, std::generic_category(),
                            std::string("cannot ") + action + " " + address.text());
}

udp_socket::udp_socket(const udp_address& address)
    : owned_descriptor(socket(address.get()->sa_family, SOCK_DGRAM | SOCK_CLOEXEC, 0))
{
    if (descriptor() < 0)
        throw_socket_error("open a socket for", address);
}

udp_socket udp_socket::listening(const udp_address& local)
{
    udp_socket made(local);
    // Only a privileged process may pass net.core.rmem_max.
    if (!made.set(SOL_SOCKET, SO_RCVBUFFORCE, wanted_buffer_bytes))
        made.set(SOL_SOCKET, SO_RCVBUF, wanted_buffer_bytes);
    made.set(SOL_UDP, UDP_GRO, 1); // a kernel without it gives single packets
    if (local.is_ipv6())
        made.set(IPPROTO_IPV6, IPV6_V6ONLY, 0);
    if (local.is_multicast()) {
        made.set(SOL_SOCKET, SO_REUSEADDR, 1); // every member gets every packet
        group_req group{local.interface(), {}};
        std::memcpy(&group.gr_group, local.get(), local.size());
        if (!made.set(local.is_ipv6() ? IPPROTO_IPV6 : IPPROTO_IP, MCAST_JOIN_GROUP, group))
            throw_socket_error("join the group", local);
    }
    if (bind(made.descriptor(), local.get(), local.size()) != 0)
        throw_socket_error("listen on", local);
    return made;
}

udp_socket udp_socket::sending(const udp_address& remote)
{
    udp_socket made(remote);
    const int index = int(remote.interface());
    if (index && remote.is_multicast() &&
        !(remote.is_ipv6() ? made.set(IPPROTO_IPV6, IPV6_MULTICAST_IF, index)
                           : made.set(IPPROTO_IP, IP_MULTICAST_IF, ip_mreqn{{}, {}, index})))
        throw_socket_error("choose the interface for", remote);
    return made;
}

int udp_socket::local_port() const
{
    sockaddr_in6 address{};
    socklen_t size = sizeof address;
    getsockname(descriptor(), reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin6_port);
}

int udp_socket::buffer_bytes() const
{
    int doubled = 0; // for the kernel's own bookkeeping
    socklen_t size = sizeof doubled;
    getsockopt(descriptor(), SOL_SOCKET, SO_RCVBUF, &doubled, &size);
    return doubled / 2;
}

// SO_RXQ_OVFL has the same count, but tells it only with a later packet.
std::uint32_t udp_socket::drops() const
{
    std::uint32_t figures[SK_MEMINFO_VARS] = {};
    socklen_t size = sizeof figures;
    getsockopt(descriptor(), SOL_SOCKET, SO_MEMINFO, figures, &size);
    return figures[SK_MEMINFO_DROPS];
}

} // namespace gr::cudsp::io
