// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>

namespace gr::cudsp::io
{

using packet_clock = std::chrono::steady_clock;

/// The most that a UDP packet holds over IPv4.
constexpr std::size_t largest_packet = 65507;

/// What a UDP packet holds on an Ethernet without jumbo frames.
constexpr std::size_t ethernet_packet = 1472;

/// The contents of one UDP packet. Move it: each copy is a locked instruction, which also waits
/// for all the memory that the core is fetching.
struct packet {
    std::shared_ptr<const std::uint8_t> bytes;
    std::size_t size = 0;
    packet_clock::time_point arrival{};
};

} // namespace gr::cudsp::io
