// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/support.h"
#include "transport/calls/gatherer.h"

using gr::cudsp::transport::gatherer;
using namespace std::chrono_literals;

namespace
{

/// A reader that takes all that has come whenever the gatherer lets it. No time really passes.
struct simulated_reader {
    using time_point = gatherer::clock::time_point;

    /// A packet comes every `gap`, or if it `waits`, `gap` after the last one was taken.
    void read_for(std::chrono::milliseconds span, std::chrono::microseconds gap,
                  bool waits = false)
    {
        rounds = packets = 0;
        longest_wait = {};
        for (const time_point end = next_packet + span; next_packet < end; rounds++) {
            policy.note_input(next_packet);
            const time_point now = policy.admits(next_packet) ? next_packet : policy.deadline();
            BOOST_REQUIRE(policy.admits(now));
            const std::size_t count = waits ? 1 : 1 + (now - next_packet) / gap;
            longest_wait = std::max(longest_wait, now - next_packet);
            next_packet = waits ? now + gap : next_packet + int(count) * gap;
            packets += count;
            policy.note_round({now, count, most, is_behind});
        }
    }

    gatherer policy;
    time_point next_packet{1h};
    std::size_t most = 1000, rounds = 0, packets = 0;
    bool is_behind = false;
    gatherer::clock::duration longest_wait{};
};

} // namespace

BOOST_AUTO_TEST_CASE(a_radios_packets_are_taken_once_a_millisecond)
{
    for (const auto gap : {10us, 100us, 400us, 833us}) {
        simulated_reader reader;
        reader.read_for(1s, gap);
        BOOST_TEST(reader.rounds < std::min<std::size_t>(1100, reader.packets * 0.52));
        BOOST_CHECK(reader.longest_wait < 1ms);
    }
}

BOOST_AUTO_TEST_CASE(bursts_after_a_pause_leave_at_once)
{
    simulated_reader reader;
    reader.read_for(100ms, 50us);
    reader.next_packet += 2ms;
    reader.read_for(100ms, 1000us);
    BOOST_CHECK(reader.longest_wait == 0us);
}

BOOST_AUTO_TEST_CASE(a_writer_that_waits_for_each_result_is_hardly_slowed)
{
    for (const auto gap : {50us, 200us, 450us, 800us}) {
        simulated_reader reader;
        reader.read_for(100ms, gap);
        reader.read_for(5s, gap, true);
        BOOST_TEST(double(reader.packets) > 0.99 * double(5s / gap));
    }
}

BOOST_AUTO_TEST_CASE(a_hiccup_does_not_end_the_gathering)
{
    simulated_reader reader;
    reader.read_for(100ms, 50us);
    reader.is_behind = true;
    reader.read_for(1ms, 400us);
    reader.is_behind = false;
    reader.read_for(10ms, 50us);
    BOOST_TEST(reader.rounds <= 12U);
}

BOOST_AUTO_TEST_CASE(a_source_that_speeds_up_until_it_fills_its_buffer_is_not_held_back)
{
    simulated_reader reader;
    reader.most = 100;
    reader.read_for(10ms, 200us);
    reader.read_for(2ms, 10us);
    reader.read_for(100ms, 10us);
    BOOST_CHECK(reader.longest_wait == 0us);
}

BOOST_AUTO_TEST_CASE(nothing_gathers_behind_a_backlog_or_beyond_a_buffer)
{
    simulated_reader busy, small;
    busy.is_behind = true;
    small.most = 5;
    for (simulated_reader* reader : {&busy, &small}) {
        reader->read_for(100ms, 50us);
        BOOST_CHECK(reader->longest_wait == 0us);
    }
}
