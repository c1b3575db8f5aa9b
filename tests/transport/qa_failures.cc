// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/interruption.h"
#include "support/copy_block.h"
#include "support/support.h"
#include "transport/calls/call_pacer.h"

#include <gnuradio/blocks/vector_sink.h>
#include <gnuradio/blocks/vector_source.h>

#include <future>

using namespace gr::cudsp;
using namespace gr::cudsp::testing;
using namespace std::chrono_literals;

BOOST_AUTO_TEST_CASE(a_failure_ends_an_endless_graph_and_passes_nothing_wrong_on)
{
    const auto x = random_samples<float>(1009, 1);
    const auto before = copy_block::make(), failing = copy_block::make(),
               after = copy_block::make();
    std::size_t made = 0;
    failing->set_max_noutput_items(1000);
    failing->before_slice = [&](const call& piece) {
        if (made > 50000)
            throw std::runtime_error("the cause");
        made += piece.noutput_items;
    };
    const auto sink = gr::blocks::vector_sink_f::make();
    const auto top = gr::make_top_block("failing");
    connect_chain(top,
                  {gr::blocks::vector_source_f::make(x, true), before, failing, after, sink});
    top->run();

    BOOST_TEST(failing->error() == failing->alias() + ": the cause");
    BOOST_TEST((before->error() + after->error()).empty());
    const auto y = sink->data();
    BOOST_REQUIRE_EQUAL(y.size(), made);
    for (std::size_t i = 0; i < y.size(); i++)
        BOOST_REQUIRE_EQUAL(y[i], x[i % x.size()]);
}

BOOST_AUTO_TEST_CASE(stop_leaves_a_cpu_call_that_would_never_end)
{
    const auto endless = copy_block::make(dsp::device::cpu());
    std::promise<void> entered;
    endless->before_slice = [&](const call&) {
        entered.set_value();
        for (;;)
            dsp::interruption_point(1);
    };
    const auto sink = gr::blocks::vector_sink_f::make();
    const auto top = gr::make_top_block("stopped");
    connect_chain(top, {gr::blocks::vector_source_f::make({1, 2, 3}), endless, sink});
    top->start();
    entered.get_future().wait();
    top->stop();
    top->wait();
    BOOST_TEST(endless->error().empty());
    BOOST_TEST(sink->data().empty());
}

BOOST_AUTO_TEST_CASE(calls_stay_short_however_dear_an_item_is)
{
    transport::call_pacer pacer;
    for (int call = 0; call < 3; call++)
        pacer.record(pacer.limit(1 << 22, 1), 30us);
    BOOST_TEST(pacer.limit(1 << 22, 1) == 1u << 22);
    pacer.record(1 << 22, 10s);
    BOOST_TEST(pacer.limit(1 << 22, 1000) == 41000u);
    pacer.record(1000, 1000s);
    BOOST_TEST(pacer.limit(1 << 22, 1000) == 1000u);
}

BOOST_AUTO_TEST_CASE(error_and_stats_never_wait_for_a_call)
{
    const auto stuck = copy_block::make();
    std::promise<void> entered, asked;
    stuck->before_slice = [&](const call&) {
        entered.set_value();
        asked.get_future().wait();
    };
    const auto top = gr::make_top_block("asked");
    connect_chain(top, {gr::blocks::vector_source_f::make({1}), stuck,
                        gr::blocks::vector_sink_f::make()});
    top->start();
    entered.get_future().wait();
    BOOST_TEST(stuck->error().empty());
    BOOST_TEST(stuck->stats().calls == 0U);
    asked.set_value();
    top->wait();
}
