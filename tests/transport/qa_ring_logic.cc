// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/support.h"
#include "transport/buffers/buffer_plan.h"
#include "transport/buffers/consumption_meter.h"
#include "transport/buffers/mirrored_pages.h"
#include "transport/buffers/ring_geometry.h"

#include <cstring>

using namespace gr::cudsp::transport;
using namespace std::chrono_literals;

constexpr std::size_t mebibyte = 1 << 20;

BOOST_AUTO_TEST_CASE(odd_items_pass_whole_through_laps_and_the_index_wrap)
{
    for (const std::size_t item : {4, 12, 1021 * 4, 5000}) {
        const ring_geometry ring(7, item, 4096);
        const auto pages = map_host_twice(ring.bytes());
        std::mt19937 generator(item);
        unsigned write = 0, read = 0;
        std::uint64_t written = 0, taken = 0;
        while (taken < 3 * ring.period()) {
            const std::size_t space = ring.capacity() - ring.subtract(write, read);
            const std::size_t put = generator() % (space + 1);
            for (std::size_t i = 0; i < put; i++)
                std::memset(pages.get() + ring.offset(write) + i * item, int(written++ % 251),
                            item);
            write = ring.add(write, put);

            BOOST_REQUIRE_EQUAL(ring.subtract(write, read), written - taken);
            const std::size_t got = generator() % (written - taken + 1);
            for (std::size_t i = 0; i < got; i++, taken++) {
                const char* bytes = pages.get() + ring.offset(read) + i * item;
                BOOST_REQUIRE(bytes[0] == char(taken % 251) && bytes[item - 1] == bytes[0]);
            }
            read = ring.add(read, got);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_largest_ring_does_not_overflow)
{
    const ring_geometry ring(1 << 18, 1021 * 4, 2 * mebibyte);
    const unsigned last = ring.period() - 1;
    BOOST_TEST(ring.period() <= std::size_t{INT32_MAX});
    BOOST_TEST(ring.offset(last) == ring.bytes() - std::size_t{1021} * 4);
    BOOST_TEST(ring.subtract(ring.add(last, 5), last) == 5u);
}

BOOST_AUTO_TEST_CASE(the_meter_follows_a_rate_and_not_a_burst)
{
    consumption_meter meter;
    consumption_meter::clock::time_point now;
    std::uint64_t consumed = 0;
    const auto read_for = [&](int milliseconds, std::uint64_t per_millisecond) {
        double rate = 0;
        for (int i = 0; i < milliseconds; i++)
            rate = meter.update(now += 1ms, consumed += per_millisecond);
        return rate;
    };
    const auto close = boost::test_tools::tolerance(1e-2);
    BOOST_TEST(read_for(50, 1'000'000) < 0.25e9);
    BOOST_TEST(meter.early_rate(1'000'000, 10ms) == 1e9, close);
    BOOST_TEST(read_for(2000, 1'000'000) == 1e9, close);
    BOOST_TEST(read_for(3000, 1000) == 1e6, close);
    BOOST_TEST(meter.update(now += 100ms, consumed += 100'000) < 1.2e6);
    BOOST_TEST(meter.update(now += 1ms, 5) < 1.2e6); // as after unlock()
}

BOOST_AUTO_TEST_CASE(a_buffer_follows_the_cards_budget_between_its_bounds)
{
    BOOST_TEST(card_budget(80000 * mebibyte, 70000 * mebibyte) == 512 * mebibyte);
    BOOST_TEST(card_budget(2048 * mebibyte, 2000 * mebibyte) == 256 * mebibyte);
    const auto size = [](std::size_t ports, std::size_t share) {
        return buffer_bytes({ports, ports, 8, 8, 1, 1, SIZE_MAX}, share * mebibyte) / mebibyte;
    };
    BOOST_TEST(size(1, 512) == 32u);
    BOOST_TEST(size(1, 11) == 10u);
    BOOST_TEST(size(1, 1) == 4u);
    BOOST_TEST(size(8, 512) == 16u);
    BOOST_TEST(size(1024, 512) == 2u);
    BOOST_TEST(buffer_bytes({1, 400, 8, 8, 1.0 / 400, 1, SIZE_MAX}, 1) == 128 * mebibyte);
    BOOST_TEST(buffer_bytes({1, 400, 8, 8, 1, 1, SIZE_MAX}, 1) == 2 * mebibyte);
}

BOOST_AUTO_TEST_CASE(a_call_fills_half_the_widest_buffer_unless_the_user_limits_it)
{
    const std::size_t cap = 32 * mebibyte, any = SIZE_MAX;
    BOOST_TEST(plan_buffers({1, 1, 8, 8, 1, 1, any}, cap).call_items * 8 == cap / 2);
    BOOST_TEST(plan_buffers({1, 1, 4, 4, 1.0 / 16, 1, any}, cap).call_items * 16 * 4 ==
               cap / 2);
    BOOST_TEST(plan_buffers({1, 1, 8, 8, 1, 1, any}, cap).inner_call_items * 8 == cap);
    BOOST_TEST(plan_buffers({1, 1, 8, 8, 1, 1, 100}, cap).inner_call_items == 100u);
    BOOST_TEST(plan_buffers({1, 1, 4, 4, 7, 7, 100}, cap).call_items == 98u);
    BOOST_TEST(plan_buffers({1, 1, 4, 4, 7, 7, 3}, cap).call_items == 7u);
}

BOOST_AUTO_TEST_CASE(odd_rows_do_not_enlarge_a_stock_buffer_past_the_cap)
{
    const std::size_t cap = 32 * mebibyte, row = std::size_t{1021} * 4;
    const std::size_t asked =
        2 * (plan_buffers({1, 1, row, row, 1, 37, SIZE_MAX}, cap).multiple + 1);
    BOOST_TEST((asked + 1023) / 1024 * 1024 * row <= cap);
    BOOST_TEST(asked * row > cap * 9 / 10);
}

BOOST_AUTO_TEST_CASE(a_bad_cap_is_refused)
{
    for (const char* text : {"0", "-4", "8MiB", "1025"}) {
        setenv("CUDSP_BUFFER_MIB", text, 1);
        BOOST_CHECK_THROW(users_buffer_bytes(), std::invalid_argument);
    }
    setenv("CUDSP_BUFFER_MIB", "3", 1);
    BOOST_TEST(users_buffer_bytes().value_or(0) == 3 * mebibyte);
    unsetenv("CUDSP_BUFFER_MIB");
}
