// SPDX-License-Identifier: GPL-3.0-or-later
#include "io/network/packet_receiver.h"
#include "io/network/packet_sender.h"
#include "io/network/socket_pacer.h"
#include "support/support.h"

#include <cstring>

using namespace gr::cudsp;
using namespace std::chrono_literals;

namespace
{

io::udp_address loopback(int port) { return {"address", "127.0.0.1", port}; }

void send_numbered(io::packet_sender& sender, std::uint32_t first, std::uint32_t count,
                   std::size_t bytes)
{
    const std::vector<std::uint8_t> payload(bytes - sizeof first, 5);
    for (std::uint32_t number = first; number < first + count; number++)
        std::memcpy(sender.add(sizeof number, payload.data(), payload.size()), &number,
                    sizeof number);
    sender.flush();
}

std::uint32_t number_of(const io::packet& one)
{
    std::uint32_t number = 0;
    std::memcpy(&number, one.bytes.get(), sizeof number);
    return number;
}

} // namespace

BOOST_AUTO_TEST_CASE(packets_keep_their_sizes_and_order_joined_or_not)
{
    for (const bool joins : {false, true}) {
        io::packet_receiver receiver(loopback(0));
        io::packet_sender sender(loopback(receiver.port()), joins);
        receiver.start();
        std::uint32_t next = 0;
        for (const auto& [bytes, count] :
             {std::pair<std::size_t, int>{5, 101}, {1472, 67}, {8191, 11}, {65507, 2}}) {
            send_numbered(sender, next, count, bytes);
            std::vector<io::packet> packets;
            for (const std::uint32_t end = next + count; next < end;) {
                receiver.take(packets, 30s);
                BOOST_REQUIRE(!packets.empty());
                for (const io::packet& one : packets) {
                    BOOST_REQUIRE_EQUAL(number_of(one), next++);
                    BOOST_REQUIRE_EQUAL(one.size, bytes);
                    BOOST_REQUIRE_EQUAL(one.bytes.get()[bytes - 1], 5);
                }
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(only_quick_packets_gather_and_the_socket_has_room_for_them)
{
    const auto pause = [](int buffer_bytes, std::size_t bytes,
                          std::chrono::microseconds apart) {
        io::socket_pacer pacer(buffer_bytes, {});
        pacer.note_datagram(bytes);
        return pacer.pause_when_emptied(io::packet_clock::time_point(apart)).count();
    };
    for (const int buffer_bytes : {208 << 10, 4 << 20, 64 << 20}) {
        BOOST_TEST(pause(buffer_bytes, 1472, 1ms) == 0);
        BOOST_TEST(pause(buffer_bytes, 1472, 4us) > 0);
        for (const std::size_t bytes : {64, 1472, 8192, 65000})
            for (const auto apart : {1us, 5us, 30us, 150us}) {
                const double seconds = pause(buffer_bytes, bytes, apart);
                const double rate =
                    std::max(1.25e9, 1e6 * double(bytes) / double(apart.count()));
                BOOST_TEST(seconds * rate < 0.51 * buffer_bytes);
                BOOST_TEST(seconds < 0.5e-3);
            }
    }
}

BOOST_AUTO_TEST_CASE(what_a_full_queue_cannot_take_is_counted)
{
    constexpr std::size_t queue_bytes = 16 << 20, packet_bytes = 8192;
    constexpr std::uint32_t burst = 7, sent = 1000 * burst;
    for (const bool joins : {false, true}) {
        io::packet_receiver receiver(loopback(0), queue_bytes);
        io::packet_sender sender(loopback(receiver.port()), joins);
        receiver.start();
        for (std::uint32_t first = 0; first < sent; first += burst)
            send_numbered(sender, first, burst, packet_bytes);

        std::vector<io::packet> packets, kept;
        const auto deadline = io::packet_clock::now() + 30s;
        while (kept.size() + receiver.dropped().total() < sent &&
               io::packet_clock::now() < deadline) {
            receiver.take(packets, 10ms);
            kept.insert(kept.end(), packets.begin(), packets.end());
        }
        BOOST_TEST(kept.size() + receiver.dropped().total() == sent);
        BOOST_TEST(kept.size() * packet_bytes <= queue_bytes);

        // Once there is room again, the very next packet is taken.
        kept.clear();
        packets.clear();
        send_numbered(sender, sent, 1, packet_bytes);
        receiver.take(packets, 30s);
        BOOST_REQUIRE_EQUAL(packets.size(), 1);
        BOOST_TEST(number_of(packets[0]) == sent);
    }
}
