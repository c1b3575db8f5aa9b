// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include "io/owned_descriptor.h"

#include <netinet/udp.h>
#include <sys/socket.h>

#include <cstdint>
#include <string>

// Linux has these from 5.0 on. conda-forge builds against older headers.
#ifndef UDP_SEGMENT
#define UDP_SEGMENT 103
#endif
#ifndef UDP_GRO
#define UDP_GRO 104
#endif

namespace gr::cudsp::io
{

/// A host's or a multicast group's address, with a port.
class CUDSP_API udp_address
{
public:
    /// Throws std::invalid_argument, naming `argument`, if `host` cannot be resolved.
    /// \param host a name or a number. "%INTERFACE" may follow a multicast group.
    udp_address(const std::string& argument, const std::string& host, int port);

    const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(&d_address); }
    socklen_t size() const { return d_size; }
    bool is_ipv6() const { return d_address.ss_family == AF_INET6; }
    bool is_multicast() const;

    /// 0 if the routing table chooses.
    unsigned interface() const { return d_interface; }

    int port() const;
    void set_port(int port);

    /// For messages.
    std::string text() const { return d_host + " port " + std::to_string(port()); }

private:
    std::string d_host;
    sockaddr_storage d_address{};
    socklen_t d_size = 0;
    unsigned d_interface = 0;
};

/// Every failure is a std::system_error that names the address.
class CUDSP_API udp_socket : private owned_descriptor
{
public:
    /// Bound to `local`, with a large buffer. The kernel may join packets of one size (GRO).
    static udp_socket listening(const udp_address& local);
    static udp_socket sending(const udp_address& remote);

    /// The buffer that listening() asks for.
    static constexpr int wanted_buffer_bytes = 64 << 20;

    int descriptor() const { return get(); }
    int local_port() const;
    int buffer_bytes() const;

    /// How often the kernel has dropped a packet, or several joined ones, for lack of room.
    std::uint32_t drops() const;

private:
    explicit udp_socket(const udp_address& address);
};

/// Throws "cannot ACTION ADDRESS: " and the meaning of errno.
[[noreturn]] void throw_socket_error(const char* action, const udp_address& address);

} // namespace gr::cudsp::io
