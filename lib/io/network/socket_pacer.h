// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "io/network/packet.h"

#include <algorithm>
#include <utility>

namespace gr::cudsp::io
{

/// Decides how long packets are left to gather in a socket, since waking up for one costs more
/// than reading it. Only a stream whose packets come in quick succession is made to wait, and
/// only for as long as a sudden burst would take to fill half of the socket's buffer.
class socket_pacer
{
public:
    using seconds = std::chrono::duration<double>;

    socket_pacer(int buffer_bytes, packet_clock::time_point now)
        : d_room(buffer_bytes / 2.0), d_emptied(now)
    {
    }

    void note_datagram(std::size_t bytes)
    {
        d_datagrams++;
        d_bytes += double(std::max(bytes, least_bytes));
    }

    seconds pause_when_emptied(packet_clock::time_point now)
    {
        const seconds period = now - std::exchange(d_emptied, now);
        const double datagrams = std::exchange(d_datagrams, 0),
                     bytes = std::exchange(d_bytes, 0);
        if (!datagrams)
            return {};
        const seconds pause = std::min({longest_pause, seconds(d_room / burst_bytes_a_second),
                                        d_room / (2 * bytes) * period});
        const bool is_worth_it = pause > shortest_pause && pause > 2 * period / datagrams;
        return is_worth_it ? pause : seconds();
    }

private:
    /// A sleep overshoots by about the shortest.
    static constexpr seconds shortest_pause{50e-6}, longest_pause{400e-6};

    /// A burst comes at 10 Gb/s, or at twice the stream's rate if that is more.
    static constexpr double burst_bytes_a_second = 1.25e9;

    /// What even an empty datagram takes of the buffer.
    static constexpr std::size_t least_bytes = 512;

    double d_room, d_datagrams = 0, d_bytes = 0;
    packet_clock::time_point d_emptied;
};

} // namespace gr::cudsp::io
