// SPDX-License-Identifier: GPL-3.0-or-later
#include "io/network/packet_receiver.h"

#include "core/arithmetic.h"
#include "io/network/chunk_pool.h"
#include "io/network/socket_pacer.h"

#include <netinet/in.h>
#include <netinet/udp.h>

#include <cstring>
#include <utility>

namespace gr::cudsp::io
{
namespace
{

constexpr std::size_t slot_bytes = 64 << 10, slots = 16; // of one recvmmsg()

/// The least that a datagram takes of its chunk, which bounds the queue's length too.
constexpr std::size_t least_bytes = 256;

/// Enough that a reader that is behind spends little on each of its calls.
constexpr std::size_t bytes_a_take = 4 << 20;
constexpr std::chrono::microseconds gathering_time{500};

/// The arguments of recvmmsg().
class message_slots
{
public:
    /// Waits for a datagram, and puts it and those behind it into slots from `memory` on.
    int receive(const udp_socket& socket, std::uint8_t* memory)
    {
        for (std::size_t i = 0; i < slots; i++) {
            d_buffers[i] = {memory + i * slot_bytes, slot_bytes};
            d_messages[i].msg_hdr = {
                nullptr, 0, &d_buffers[i], 1, d_controls[i], sizeof d_controls[i], 0};
        }
        return recvmmsg(socket.descriptor(), d_messages, slots, MSG_WAITFORONE, nullptr);
    }

    std::size_t bytes(int slot) const { return d_messages[slot].msg_len; }

    std::size_t packet_bytes(int slot) const
    {
        int size = int(bytes(slot));
        const cmsghdr* note = CMSG_FIRSTHDR(&d_messages[slot].msg_hdr);
        if (note && note->cmsg_level == SOL_UDP && note->cmsg_type == UDP_GRO)
            std::memcpy(&size, CMSG_DATA(note), sizeof size);
        return std::max(size, 1);
    }

private:
    mmsghdr d_messages[slots];
    iovec d_buffers[slots];
    alignas(cmsghdr) char d_controls[slots][CMSG_SPACE(sizeof(int))];
};

} // namespace

packet_receiver::packet_receiver(udp_address local, std::size_t queue_bytes)
    : d_local(std::move(local)), d_pool(std::make_shared<chunk_pool>(queue_bytes)),
      d_socket(udp_socket::listening(d_local))
{
    d_local.set_port(d_socket->local_port());
    d_buffer_bytes = d_socket->buffer_bytes();
}

packet_receiver::~packet_receiver() { stop(); }

void packet_receiver::map_whole_queue() { d_pool->map_all(); }

void packet_receiver::start()
{
    const std::lock_guard lock(d_mutex);
    if (d_thread.joinable())
        return;
    // A socket that overflowed before the start holds only stale packets.
    if (!d_socket || d_socket->drops()) {
        d_socket.reset();
        d_socket.emplace(udp_socket::listening(d_local));
    }
    d_is_stopping = false;
    d_failure = nullptr;
    d_thread = std::thread([this] {
        pthread_setname_np(pthread_self(), "cudsp_receiver");
        try {
            receive();
        } catch (const std::exception&) {
            const std::lock_guard lock(d_mutex);
            d_failure = std::current_exception();
        }
    });
}

void packet_receiver::stop()
{
    if (!d_thread.joinable())
        return;
    dropped(); // counts those of the socket
    std::unique_lock lock(d_mutex);
    d_is_stopping = true;
    // It reports that the socket is not connected, but wakes recvmmsg() all the same.
    shutdown(d_socket->descriptor(), SHUT_RD);
    lock.unlock();
    d_thread.join();
    lock.lock();
    d_counted_drops = 0;
    d_socket.reset();
    d_queue.clear();
}

void packet_receiver::receive()
{
    message_slots messages;
    socket_pacer pacer(d_buffer_bytes, packet_clock::now());
    std::vector<datagram> batch;
    std::vector<std::uint8_t> spare; // for when the queue is full
    std::shared_ptr<std::uint8_t> chunk;
    for (std::size_t used = 0;;) {
        if (!chunk || used + slots * slot_bytes > chunk_pool::chunk_bytes) {
            chunk.reset();
            chunk = d_pool->take();
            used = 0;
        }
        if (!chunk)
            spare.resize(slots * slot_bytes);
        std::uint8_t* const first_slot = chunk ? chunk.get() + used : spare.data();
        const int count = messages.receive(*d_socket, first_slot);
        if (count < 0 && errno != EINTR)
            throw_socket_error("receive on", d_local);
        const auto now = packet_clock::now();
        const bool is_in_place = chunk != nullptr;
        if (!chunk) // there may be room by now
            chunk = d_pool->take();
        for (int slot = 0; slot < count; slot++) {
            const std::size_t bytes = messages.bytes(slot);
            pacer.note_datagram(bytes);
            std::uint8_t* place = first_slot + slot * slot_bytes;
            if (chunk) {
                // Small datagrams close up, or the queue would hold few of them.
                std::uint8_t* const end = chunk.get() + used;
                if (!is_in_place || (bytes < slot_bytes / 2 && place != end))
                    place = static_cast<std::uint8_t*>(std::memmove(end, place, bytes));
                used = place - chunk.get() + std::max(dsp::round_up(bytes, 64), least_bytes);
            }
            if (bytes) // an empty packet marks a stream's end, and holds nothing
                batch.push_back({{{chunk, place}, bytes, now}, messages.packet_bytes(slot)});
        }
        if (!enqueue(batch, chunk != nullptr))
            return;
        d_arrived.notify_one();
        if (count < int(slots))
            std::this_thread::sleep_until(now + pacer.pause_when_emptied(now));
    }
}

bool packet_receiver::enqueue(std::vector<datagram>& batch, bool has_room)
{
    const std::lock_guard lock(d_mutex);
    for (datagram& next : batch) {
        const std::size_t packets = dsp::ceil_div(next.whole.size, next.packet_bytes);
        d_packets += packets;
        d_datagrams++;
        if (has_room)
            d_queue.push_back(std::move(next));
        else
            d_dropped.in_queue += packets;
    }
    batch.clear();
    return !d_is_stopping;
}

void packet_receiver::take(std::vector<packet>& packets, packet_clock::duration patience)
{
    const bool may_wait = patience.count() > 0;
    if (may_wait)
        std::this_thread::sleep_until(d_next_take);
    std::unique_lock lock(d_mutex);
    if (may_wait)
        d_arrived.wait_for(lock, patience, [this] { return !d_queue.empty(); });
    if (d_queue.empty() && d_failure)
        std::rethrow_exception(d_failure);
    for (std::size_t bytes = 0; bytes < bytes_a_take && !d_queue.empty(); d_queue.pop_front())
        bytes +=
            std::max(least_bytes, d_taken.emplace_back(std::move(d_queue.front())).whole.size);
    d_next_take = packet_clock::now() + gathering_time * d_queue.empty();
    lock.unlock();

    packets.clear();
    for (const auto& [whole, packet_bytes] : d_taken)
        for (std::size_t first = 0; first < whole.size; first += packet_bytes)
            packets.push_back({{whole.bytes, whole.bytes.get() + first},
                               std::min(packet_bytes, whole.size - first),
                               whole.arrival});
    d_taken.clear();
}

packet_receiver::losses packet_receiver::dropped() const
{
    const std::lock_guard lock(d_mutex);
    // The kernel counts joined packets as one, so the dropped are taken to be like the others.
    if (d_socket && d_datagrams) {
        const std::uint64_t drops = d_socket->drops();
        d_dropped.in_socket +=
            std::uint64_t(double(drops - std::exchange(d_counted_drops, drops)) *
                          double(d_packets) / double(d_datagrams));
    }
    return d_dropped;
}

void packet_receiver::clear_dropped()
{
    const std::lock_guard lock(d_mutex);
    d_dropped = {};
    d_packets = d_datagrams = 0;
}

} // namespace gr::cudsp::io
