// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/file_source.h>
#include <gr-cudsp/interleaved_short_to_complex.h>
#include <gr-cudsp/multiply_const.h>
#include <gr-cudsp/repeat.h>

#include "device/card.h"
#include "support/copy_block.h"
#include "support/support.h"
#include "transport/buffers/ring_buffer.h"

#include <gnuradio/block_detail.h>
#include <gnuradio/blocks/head.h>
#include <gnuradio/blocks/null_sink.h>
#include <gnuradio/blocks/null_source.h>
#include <gnuradio/blocks/throttle.h>
#include <gnuradio/blocks/vector_sink.h>
#include <gnuradio/blocks/vector_source.h>

#include <thread>

using namespace gr::cudsp;
using namespace gr::cudsp::testing;
using namespace gr::blocks;

namespace
{

constexpr std::size_t long_run = 3'000'017; // enough for sliced calls

/// How often each sample went up and down.
std::string copies(const std::shared_ptr<copy_block>& block)
{
    const block_stats counted = block->stats();
    BOOST_TEST(counted.uploaded_bytes % (4 * long_run) +
                   counted.downloaded_bytes % (4 * long_run) ==
               0U);
    return std::to_string(counted.uploaded_bytes / (4 * long_run)) + "/" +
           std::to_string(counted.downloaded_bytes / (4 * long_run));
}

transport::ring_buffer& ring_of(const std::shared_ptr<copy_block>& block)
{
    return static_cast<transport::ring_buffer&>(*block->detail()->output(0));
}

/// The size of the ring from a source to its reader, in whole MiB.
std::size_t mebibytes_between(const gr::block_sptr& source, const gr::block_sptr& reader)
{
    const auto top = gr::make_top_block("source");
    const int made = reader->output_signature()->sizeof_stream_item(0);
    connect_chain(top, {source, reader, head::make(made, 1009), null_sink::make(made)});
    top->run();
    const auto& ring = static_cast<transport::ring_buffer&>(*source->detail()->output(0));
    return ring.capacity() * source->output_signature()->sizeof_stream_item(0) >> 20;
}

} // namespace

BOOST_AUTO_TEST_SUITE(gpu_transport, *needs_card())

BOOST_AUTO_TEST_CASE(samples_cross_the_bus_only_where_a_neighbour_needs_it)
{
    const auto x = random_samples<float>(long_run, 1);
    const auto first = copy_block::make(), second = copy_block::make(),
               third = copy_block::make();
    const auto on_cpu = copy_block::make(dsp::device::cpu()), back = copy_block::make();
    const auto middle = vector_sink_f::make(), end = vector_sink_f::make();
    const auto top = gr::make_top_block("chain");
    connect_chain(top, {vector_source_f::make(x), first, second, third, on_cpu, back, end});
    connect_chain(top, {second, middle});
    top->run();

    BOOST_TEST(copies(first) == "1/0");
    BOOST_TEST(copies(second) == "0/1");
    BOOST_TEST(copies(third) == "0/1");
    BOOST_TEST(copies(back) == "1/1");
    BOOST_TEST(!ring_of(first).is_pinned());
    BOOST_TEST(ring_of(second).is_pinned());
    BOOST_CHECK(middle->data() == x);
    BOOST_CHECK(end->data() == x);
}

BOOST_AUTO_TEST_CASE(readers_of_one_stock_output_share_an_upload_and_a_stream)
{
    const auto x = random_samples<float>(long_run, 3);
    const auto source = vector_source_f::make(x);
    const auto top = gr::make_top_block("fan");
    std::vector<std::shared_ptr<copy_block>> readers;
    std::vector<vector_sink_f::sptr> sinks;
    for (const int most : {100'003, 7001, 1 << 22}) {
        readers.emplace_back(copy_block::make())->set_max_noutput_items(most);
        connect_chain(top, {source, readers.back(), copy_block::make(),
                            sinks.emplace_back(vector_sink_f::make())});
    }
    const auto apart = copy_block::make();
    connect_chain(top, {vector_source_f::make(x), apart, null_sink::make(4)});
    top->run();

    std::size_t uploaded = 0;
    for (std::size_t i = 0; i < readers.size(); i++) {
        uploaded += readers[i]->stats().uploaded_bytes;
        BOOST_CHECK(sinks[i]->data() == x);
        BOOST_TEST(readers[i]->stream() == readers[0]->stream());
    }
    BOOST_TEST(uploaded == 4 * long_run);
    BOOST_TEST(apart->stream() != readers[0]->stream());
}

// The copy takes nothing until the first block has been through its small mirror many times.
BOOST_AUTO_TEST_CASE(a_block_that_waits_for_a_long_step_gets_it_through_small_buffers)
{
    const auto x = random_samples<float>(std::size_t{100} * 20'011, 4);
    const auto first = multiply_const_ff::make(2);
    first->set_max_output_buffer(2003);
    const auto late = copy_block::make();
    late->set_output_multiple(20'011);
    late->set_max_noutput_items(20'011);
    const auto middle = multiply_const_ff::make(2);
    const auto sink = vector_sink_f::make();
    const auto top = gr::make_top_block("long_step");
    connect_chain(top, {vector_source_f::make(x), first, late, middle, copy_block::make(),
                        multiply_const_ff::make(0.25), sink});
    top->run();
    BOOST_CHECK(sink->data() == x);
}

BOOST_AUTO_TEST_CASE(many_blocks_keep_to_the_cards_budget)
{
    std::vector<gr::basic_block_sptr> chain{vector_source_f::make({1, 2, 3})};
    std::vector<std::shared_ptr<copy_block>> ours(50);
    for (auto& block : ours)
        chain.push_back(block = copy_block::make());
    chain.push_back(null_sink::make(4));
    const auto top = gr::make_top_block("many");
    connect_chain(top, chain);
    top->run();
    for (const auto& block : ours)
        BOOST_TEST((block->stats().device_bytes >= 4U << 20 &&
                    block->stats().device_bytes <= (512U << 20) / 50));
}

BOOST_AUTO_TEST_CASE(readers_share_a_stock_buffers_pinning_until_the_last_stops)
{
    const auto source = vector_source_f::make(random_samples<float>(1009, 2), true);
    const auto top = gr::make_top_block("shared");
    for (int reader = 0; reader < 2; reader++)
        connect_chain(top, {source, copy_block::make(), null_sink::make(4)});
    dsp::card& gpu = *dsp::card_of(dsp::device());
    for (int run = 0; run < 2; run++) {
        top->start();
        const gr::buffer_sptr buffer = source->detail()->output(0);
        BOOST_TEST(static_cast<transport::ring_buffer&>(*buffer).capacity() == 8u << 20);
        BOOST_TEST(gpu.reach(buffer->base()));
        top->stop();
        top->wait();
        BOOST_TEST(!gpu.reach(buffer->base()));
    }
}

BOOST_AUTO_TEST_CASE(our_sources_get_as_much_buffer_as_a_reader_that_widens_its_items)
{
    const auto file = [] { return file_source::make(4, "/dev/zero"); };
    const auto widener = [] { return interleaved_short_to_complex::make(true); };
    BOOST_TEST(mebibytes_between(file(), widener()) == 32U);
    BOOST_TEST(mebibytes_between(file(), copy_block::make()) == 32U);
    BOOST_TEST(mebibytes_between(gr::blocks::null_source::make(4), widener()) == 16U);
    BOOST_TEST(mebibytes_between(file(), repeat::make(4, 16)) == 8U);

    const auto bounded = widener();
    bounded->set_max_noutput_items(1 << 17);
    BOOST_TEST(mebibytes_between(file(), bounded) == 2U);
}

BOOST_AUTO_TEST_CASE(a_slow_reader_keeps_the_ring_nearly_empty)
{
    const auto block = copy_block::make();
    const auto slow = throttle::make(4, 1e6);
    const auto top = gr::make_top_block("slow");
    connect_chain(top, {vector_source_f::make(std::vector<float>(1009), true), block, slow,
                        null_sink::make(4)});
    top->start();
    while (slow->nitems_read(0) < 300'000)
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    top->stop();
    top->wait();
    BOOST_TEST(ring_of(block).capacity() > 8'000'000u);
    BOOST_TEST(block->nitems_written(0) - slow->nitems_read(0) < 400'000u);
}

BOOST_AUTO_TEST_CASE(the_users_limits_hold_and_survive_a_restart)
{
    const auto block = copy_block::make();
    std::size_t largest = 0;
    block->before_slice = [&](const call& piece) {
        largest = std::max(largest, piece.noutput_items);
    };
    const auto source = vector_source_f::make(std::vector<float>(100'003));
    const auto top = gr::make_top_block("limits");
    connect_chain(top, {source, block, null_sink::make(4)});
    block->set_max_output_buffer(3000);
    for (int run = 0; run < 2; run++, source->rewind()) {
        top->run();
        BOOST_TEST(std::exchange(largest, 0) <= 1500u);
        BOOST_TEST(block->max_output_buffer(0) == 3000);
        BOOST_TEST(block->output_multiple() == 1);
        BOOST_TEST(!block->is_set_max_noutput_items());
    }
}

BOOST_AUTO_TEST_SUITE_END()
