// SPDX-License-Identifier: GPL-3.0-or-later
// What must hold when one thread calls the GPU blocks. Most of it holds on the CPU too.
#include <gr-cudsp/add.h>
#include <gr-cudsp/copy.h>
#include <gr-cudsp/multiply_const.h>
#include <gr-cudsp/null_source.h>
#include <gr-cudsp/report.h>

#include "support/copy_block.h"
#include "support/stream_ends.h"
#include "support/support.h"

#include <gnuradio/blocks/head.h>
#include <gnuradio/blocks/null_sink.h>

using namespace gr::cudsp;
using namespace gr::cudsp::testing;
using namespace std::chrono_literals;

namespace
{

constexpr std::size_t stock_floats = 16384; ///< in a stock buffer

struct driver_rig : timerless_graph {
    explicit driver_rig(std::size_t items = 300'007)
        : source(gnuradio::make_block_sptr<metered_source>(random_samples<float>(items, 1)))
    {
    }

    /// Returns once the source has stood still for a while.
    void settle() const
    {
        for (std::size_t before = SIZE_MAX;
             std::exchange(before, source->given) != source->given;)
            std::this_thread::sleep_for(30ms);
    }

    std::shared_ptr<metered_source> source;
    std::shared_ptr<metered_sink> sink = gnuradio::make_block_sptr<metered_sink>();
};

/// Copies, but only `step` items or more at a time, and nothing while `step` is 0.
struct stepping_block : sync_block {
    explicit stepping_block(std::size_t first_step, bool own_thread = false)
        : sync_block("stepping_block", ports(1, 4), ports(1, 4), dsp::device()),
          step(first_step)
    {
        if (own_thread)
            keep_own_thread();
    }

    void set_step(std::size_t items)
    {
        locked([&] { step = items; });
    }

    std::size_t ninput_items_required() override
    {
        asked++;
        return std::max<std::size_t>(step, 1);
    }

    item_counts plan(item_counts most) override
    {
        return step ? sync_block::plan(most) : item_counts{};
    }

    void process(const call& piece) override
    {
        dsp::copy(where(), piece.outputs[0], piece.inputs[0], 4 * piece.noutput_items,
                  piece.stream);
    }

    std::size_t step;
    std::atomic<int> asked{0};
};

/// Has nothing to give the first few times that it is asked.
struct polled_source : sync_block {
    polled_source() : sync_block("polled_source", ports(0, 0), ports(1, 4), dsp::device()) {}

    item_counts plan(item_counts most) override
    {
        return {0, ++asked < 30 ? 0 : std::min<std::size_t>(most.noutput_items, 1)};
    }

    void process(const call& piece) override
    {
        dsp::zero(where(), piece.outputs[0], 4, piece.stream);
        finish();
    }

    int asked = 0;
};

/// A stock block that takes all that comes before it gives anything.
struct hoarding_block : gr::block {
    hoarding_block() : gr::block("hoarding_block", ports(1, 4), ports(1, 4)) {}

    bool start() override
    {
        add_item_tag(0, 5, pmt::mp("early"), pmt::PMT_T);
        return true;
    }

    int general_work(int, gr_vector_int& waiting, gr_vector_const_void_star&,
                     gr_vector_void_star& outputs) override
    {
        consume_each(waiting[0]);
        *static_cast<float*>(outputs[0]) = 1;
        return ++calls % 2;
    }

    int calls = 0;
};

} // namespace

BOOST_AUTO_TEST_SUITE(driver)

BOOST_AUTO_TEST_CASE(one_thread_calls_the_joined_blocks_but_those_that_keep_their_own,
                     *needs_card())
{
    driver_rig rig;
    std::array<std::set<std::thread::id>, 4> callers;
    std::vector<gr::block_sptr> chain{rig.source};
    for (std::size_t i = 0; i < callers.size(); i++) {
        const auto block = copy_block::make(dsp::device(), i == 2);
        block->before_slice = [&, i](const call&) {
            callers[i].insert(std::this_thread::get_id());
        };
        chain.push_back(block);
    }
    chain.push_back(rig.sink);
    rig.chain(chain);
    rig.run();
    BOOST_CHECK(rig.sink->samples == rig.source->samples);
    BOOST_CHECK(callers[0].size() == 1 && callers[0] == callers[1] && callers[0] == callers[3]);
    BOOST_CHECK(callers[2].size() == 1 && callers[2] != callers[0]);
}

BOOST_AUTO_TEST_CASE(a_blocked_sink_and_a_stuck_block_hold_up_only_their_branches)
{
    driver_rig rig(stock_floats - 1);
    const auto trunk = copy_block::make(), narrow = copy_block::make();
    const auto stuck = copy_block::make(dsp::device(), true);
    const auto blocked = gnuradio::make_block_sptr<metered_sink>();
    std::atomic<bool> may_go_on{false};
    stuck->before_slice = [&](const call&) {
        wait_until("it may", [&] { return may_go_on.load(); });
    };
    blocked->allowed = 0;
    narrow->set_max_output_buffer(1024);
    rig.chain({rig.source, trunk, copy_block::make(), rig.sink});
    rig.chain({trunk, narrow, blocked});
    rig.chain({trunk, stuck, copy_block::make(), gr::blocks::null_sink::make(4)});
    rig.top->start();
    wait_until("the free branch has all", [&] { return rig.sink->taken == stock_floats - 1; });
    may_go_on = true;
    blocked->allowed = SIZE_MAX;
    rig.wait();
    BOOST_CHECK(blocked->samples == rig.source->samples);
}

BOOST_AUTO_TEST_CASE(behind_a_blocked_sink_no_more_waits_than_in_stock_buffers)
{
    driver_rig rig(3'000'017);
    rig.sink->allowed = 0;
    rig.chain({rig.source, copy_block::make(), copy_block::make(), rig.sink});
    rig.top->start();
    wait_until("the buffers fill", [&] { return rig.source->given >= 2 * stock_floats; });
    rig.settle();
    BOOST_TEST(rig.source->given <= 4 * stock_floats); // three buffers, and one call
    rig.sink->allowed = SIZE_MAX;
    rig.wait();
    BOOST_CHECK(rig.sink->samples == rig.source->samples);
}

BOOST_AUTO_TEST_CASE(a_source_does_not_run_ahead_of_a_slower_one_that_it_is_joined_with)
{
    driver_rig rig;
    const auto oscillator = null_source::make(4);
    const auto mixer = add_ff::make();
    rig.source->allowed = 20'000;
    rig.source->packet = 100;
    rig.source->pause_microseconds = 200;
    rig.chain({rig.source, mixer, rig.sink});
    rig.connect(oscillator, mixer, 1);
    rig.top->start();
    wait_until("the sink has all", [&] { return rig.sink->taken == 20'000; });
    rig.settle();
    rig.top->stop();
    rig.wait();
    BOOST_TEST(oscillator->nitems_written(0) <= 20'000 + 3 * stock_floats);
}

BOOST_AUTO_TEST_CASE(an_idle_flowgraph_does_nothing)
{
    driver_rig rig;
    const auto block = gnuradio::make_block_sptr<stepping_block>(1);
    rig.source->allowed = 50'000;
    rig.source->packet = 100;
    rig.chain({rig.source, block, rig.sink});
    rig.top->start();
    wait_until("the sink has all", [&] { return rig.sink->taken == 50'000; });
    const int before = block->asked;
    rig.settle();
    BOOST_TEST(block->asked - before <= 20);
}

BOOST_AUTO_TEST_CASE(a_message_acts_before_the_samples_that_follow_it)
{
    driver_rig rig(4000);
    const auto gate = copy::make(4);
    rig.source->allowed = 0;
    rig.chain({rig.source, copy_block::make(), gate, rig.sink});
    rig.top->start();
    std::vector<float> passed;
    for (std::size_t first = 0; first < 4000; first += 10) {
        const bool passes = first % 20;
        gate->_post(pmt::mp("en"), pmt::from_bool(passes));
        rig.source->allowed = first + 10;
        wait_until("the gate has taken them",
                   [&] { return gate->nitems_read(0) == first + 10; });
        if (passes)
            passed.insert(passed.end(), &rig.source->samples[first],
                          &rig.source->samples[first] + 10);
    }
    rig.wait();
    BOOST_CHECK(rig.sink->samples == passed);
}

BOOST_AUTO_TEST_CASE(a_block_that_always_has_a_message_is_still_called, *needs_card())
{
    // The first port's handler is over by the time that the second's posts to it.
    driver_rig rig;
    const auto block = copy_block::make();
    const std::array names{pmt::mp("ping"), pmt::mp("pong")};
    for (int i = 0; i < 2; i++) {
        block->message_port_register_in(names[i]);
        block->set_msg_handler(names[i], [self = block.get(), other = names[1 - i]](
                                             const auto& m) { self->_post(other, m); });
    }
    block->_post(names[0], pmt::PMT_T);
    rig.chain({rig.source, block, rig.sink});
    rig.run();
    BOOST_CHECK(rig.sink->samples == rig.source->samples);
    BOOST_TEST(rig.sink->tags.size() == 300'007 / metered_source::tag_spacing + 1);
    BOOST_TEST(block->tag_propagation_policy() == gr::block::TPP_ALL_TO_ALL);
}

BOOST_AUTO_TEST_CASE(a_block_that_had_a_message_while_its_output_was_full_goes_on)
{
    driver_rig rig;
    const auto gate = copy::make(4);
    rig.sink->allowed = 0;
    rig.chain({rig.source, gate, copy_block::make(), rig.sink});
    rig.top->start();
    wait_until("the buffers fill", [&] { return rig.source->given >= 2 * stock_floats; });
    rig.settle();
    gate->_post(pmt::mp("en"), pmt::PMT_T);
    rig.settle();
    rig.sink->allowed = SIZE_MAX;
    rig.wait();
    BOOST_CHECK(rig.sink->samples == rig.source->samples);
}

BOOST_AUTO_TEST_CASE(a_source_with_nothing_to_give_is_asked_again_by_its_timer)
{
    driver_rig rig;
    const auto source = gnuradio::make_block_sptr<polled_source>();
    rig.chain({source, rig.sink});
    source->set_blkd_input_timer_value(1);
    rig.run();
    BOOST_TEST(rig.sink->samples.size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_source_goes_on_when_a_sender_of_its_messages_has_ended)
{
    driver_rig rig;
    const auto zeros = null_source::make(4);
    rig.sink->allowed = 10;
    rig.chain({zeros, gr::blocks::head::make(4, 500'000), rig.sink});
    rig.top->start();
    zeros->_post(pmt::mp("system"), pmt::cons(pmt::mp("done"), pmt::mp(1)));
    rig.sink->allowed = SIZE_MAX;
    rig.wait();
    BOOST_TEST(rig.sink->samples.size() == 500'000U);
}

BOOST_AUTO_TEST_CASE(a_setter_wakes_a_block_that_could_do_nothing)
{
    driver_rig rig(1000);
    const auto block = gnuradio::make_block_sptr<stepping_block>(0);
    rig.chain({rig.source, block, rig.sink});
    rig.top->start();
    wait_until("the source has given all", [&] { return rig.source->given == 1000; });
    rig.settle();
    block->set_step(1);
    rig.wait();
    BOOST_CHECK(rig.sink->samples == rig.source->samples);
}

BOOST_AUTO_TEST_CASE(a_block_gets_more_input_than_its_rate_declares)
{
    for (const bool own_thread : {false, true}) {
        driver_rig rig;
        const auto block = gnuradio::make_block_sptr<stepping_block>(0, own_thread);
        rig.chain({rig.source, block, rig.sink});
        rig.top->start();
        wait_until("its input is full", [&] { return rig.source->given >= stock_floats; });
        rig.settle();
        block->set_step(3 * stock_floats);
        rig.wait();
        BOOST_TEST(rig.sink->taken > 300'007 - 3 * stock_floats);
    }
}

BOOST_AUTO_TEST_CASE(a_stock_writer_may_tag_in_start_and_give_nothing_in_a_call)
{
    driver_rig rig;
    const auto hoarder = gnuradio::make_block_sptr<hoarding_block>();
    hoarder->set_tag_propagation_policy(gr::block::TPP_DONT);
    rig.chain({rig.source, hoarder, copy_block::make(), rig.sink});
    rig.run();
    BOOST_TEST(rig.sink->taken == std::size_t(hoarder->calls + 1) / 2);
    BOOST_CHECK(rig.sink->tags == std::multiset<std::uint64_t>{5});
}

BOOST_AUTO_TEST_CASE(a_call_that_gives_nothing_returns_after_lock_has_interrupted_the_reader)
{
    driver_rig rig;
    const auto gate = copy::make(4);
    gate->set_max_output_buffer(1024);
    rig.sink->allowed = 0;
    rig.chain({rig.source, gate, rig.sink});
    rig.top->start();
    wait_until("the buffers fill", [&] { return rig.source->given >= stock_floats; });
    rig.settle();
    rig.top->lock();
    gate->set_enabled(false);
    rig.top->unlock();
    rig.sink->allowed = SIZE_MAX;
    rig.wait();
    BOOST_TEST(rig.source->given == rig.source->samples.size());
}

BOOST_AUTO_TEST_CASE(a_first_call_is_as_long_as_a_stock_blocks)
{
    driver_rig rig;
    const auto block = copy_block::make();
    std::size_t first_call = 0;
    block->before_slice = [&](const call& piece) {
        first_call += piece.noutput_items * !block->stats().calls;
    };
    rig.chain({null_source::make(4), block, gr::blocks::head::make(4, 1), rig.sink});
    rig.run();
    BOOST_TEST(first_call >= stock_floats / 2);
}

// Under ThreadSanitizer this also tries the thread that watches the buffers.
BOOST_AUTO_TEST_CASE(the_report_names_a_slow_sink_whenever_it_is_asked_for)
{
    driver_rig rig;
    rig.sink->set_block_alias("slow_sink");
    rig.sink->packet = 100;
    rig.sink->pause_microseconds = 1000;
    const auto first = copy::make(4);
    rig.chain({null_source::make(4), first, gr::blocks::head::make(4, INT64_MAX),
               gr::blocks::head::make(4, INT64_MAX), copy::make(4), rig.sink});
    rig.chain({first, gr::blocks::null_sink::make(4)});
    std::atomic<bool> is_over{false};
    std::thread asker([&] {
        for (; !is_over; std::this_thread::sleep_for(100us))
            report();
    });
    for (int run = 0; run < 4; run++) {
        if (run % 2) {
            rig.top->lock();
            rig.top->unlock();
        } else {
            rig.top->start();
        }
        wait_until("the report names the sink",
                   [] { return report().find("Bottleneck: slow_sink") == 0; });
        if (run % 2) {
            rig.top->stop();
            rig.wait();
        }
    }
    is_over = true;
    asker.join();
    BOOST_TEST(report().find("Bottleneck: slow_sink") == 0U);
}

BOOST_AUTO_TEST_SUITE_END()
