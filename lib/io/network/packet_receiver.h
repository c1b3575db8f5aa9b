// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "io/network/packet.h"
#include "io/network/udp_socket.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace gr::cudsp::io
{

class chunk_pool;

/// Empties a socket into a queue, on a thread that never waits for the queue's reader. Packets
/// for which the queue has no room are dropped and counted.
class CUDSP_API packet_receiver
{
public:
    static constexpr std::size_t default_queue_bytes = 256 << 20;

    /// Binds the port. With port 0 the system chooses one, which is then kept.
    explicit packet_receiver(udp_address local, std::size_t queue_bytes = default_queue_bytes);
    ~packet_receiver();

    /// Takes all the memory of the queue now, and not once the stream proves fast.
    void map_whole_queue();

    void start();

    /// Frees the port, and forgets what is queued.
    void stop();

    /// Replaces `packets` by some of the oldest, waiting up to `patience` for the first. While
    /// packets trickle in, a caller that may wait gets them at most 2,000 times a second.
    void take(std::vector<packet>& packets, packet_clock::duration patience);

    int port() const { return d_local.port(); }

    struct losses {
        std::uint64_t in_socket = 0, in_queue = 0;
        std::uint64_t total() const { return in_socket + in_queue; }
    };

    /// The packets that reached this machine and were dropped. Any thread may ask.
    losses dropped() const;
    void clear_dropped();

    /// What the system granted of udp_socket::wanted_buffer_bytes.
    int socket_buffer_bytes() const { return d_buffer_bytes; }

private:
    /// What the kernel gives at once: packets of one size, of which the last may be shorter.
    struct datagram {
        packet whole;
        std::size_t packet_bytes;
    };

    void receive();

    /// \return whether to go on
    bool enqueue(std::vector<datagram>& batch, bool has_room);

    udp_address d_local;
    std::shared_ptr<chunk_pool> d_pool;
    int d_buffer_bytes;
    std::thread d_thread;
    packet_clock::time_point d_next_take;
    std::vector<datagram> d_taken;

    mutable std::mutex d_mutex; ///< guards all below
    std::condition_variable d_arrived;
    std::optional<udp_socket> d_socket;
    std::deque<datagram> d_queue;
    std::exception_ptr d_failure;
    bool d_is_stopping = false;
    mutable losses d_dropped;
    mutable std::uint64_t d_counted_drops = 0; ///< of the present socket
    std::uint64_t d_packets = 0, d_datagrams = 0;
};

} // namespace gr::cudsp::io
