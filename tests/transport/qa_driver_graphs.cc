// SPDX-License-Identifier: GPL-3.0-or-later
// Seeded random flowgraphs with sources, joins, slow sinks, messages and lock().
// CUDSP_GRAPHS=FIRST:END picks the seeds.
#include <gr-cudsp/add.h>
#include <gr-cudsp/copy.h>
#include <gr-cudsp/keep_one_in_n.h>
#include <gr-cudsp/multiply_const.h>
#include <gr-cudsp/null_sink.h>
#include <gr-cudsp/repeat.h>
#include <gr-cudsp/vector_source.h>

#include "support/copy_block.h"
#include "support/simulated_gpu/simulated_gpu.h"
#include "support/stream_ends.h"
#include "support/support.h"

#include <gnuradio/blocks/multiply_const.h>

using namespace gr::cudsp;
using namespace gr::cudsp::testing;

namespace
{

/// What an edge should carry. The samples are small whole numbers, so every sum is exact.
struct edge_stream {
    gr::block_sptr writer;
    std::vector<float> samples;
    std::multiset<std::uint64_t> tags;
    bool is_read = false;
};

class random_graph
{
public:
    /// With `will_lock` it has one source and blocks with no state, so that what follows the
    /// gap is known.
    random_graph(unsigned seed, bool will_lock) : d_random(seed), d_will_lock(will_lock)
    {
        add_source(16 * (500 + draw(6000)));
        for (std::size_t stages = 1 + draw(10); stages; stages--)
            add_stage();
        for (edge_stream& edge : d_edges)
            if (!edge.is_read || draw(5) == 0)
                add_sink(edge);
    }

    void run(const std::string& name)
    {
        // Made before any thread: ThreadSanitizer cannot see the guard of a static in libpmt.
        const pmt::pmt_t on = pmt::PMT_T;
        d_graph.top->start();
        std::atomic<bool> has_ended{false};
        auto messages = std::async(std::launch::async, [&, pause = 20 + draw(2000)] {
            for (; !has_ended; std::this_thread::sleep_for(std::chrono::microseconds(pause))) {
                const std::lock_guard calm(d_rewiring);
                for (const auto& block : d_listeners)
                    block->_post(pmt::mp("en"), on);
            }
        });
        if (d_will_lock) {
            std::this_thread::sleep_for(std::chrono::microseconds(draw(3000)));
            const std::lock_guard calm(d_rewiring);
            d_graph.top->lock();
            d_graph.top->unlock();
        }
        d_graph.wait(name);
        has_ended = true;
    }

    void check() const
    {
        // unlock() restarts the counters, so they tell what came after the gap.
        const std::size_t resumed = d_edges[0].writer->nitems_written(0);
        for (const auto& [sink, edge] : d_sinks) {
            const std::vector<float>&got = sink->samples, &whole = edge->samples;
            if (!d_will_lock) {
                BOOST_REQUIRE(got == whole);
                BOOST_REQUIRE(sink->tags == edge->tags);
                continue;
            }
            BOOST_REQUIRE_EQUAL(sink->nitems_read(0), resumed);
            BOOST_REQUIRE(std::equal(got.begin(), got.end() - resumed, whole.begin()));
            BOOST_REQUIRE(std::equal(got.end() - resumed, got.end(), whole.end() - resumed));
        }
        for (const auto& [sink, edge] : d_card_sinks)
            BOOST_REQUIRE_EQUAL(sink->nitems_read(0),
                                d_will_lock ? resumed : edge->samples.size());
    }

private:
    std::size_t draw(std::size_t count) { return d_random() % count; }
    std::string device() { return draw(6) ? "auto" : "cpu"; }

    template <class End>
    void set_pace(End& end)
    {
        if (draw(2))
            return;
        end.packet = 500 + draw(8000);
        end.pause_microseconds = int(draw(3) * draw(100));
    }

    edge_stream& add_source(std::size_t items)
    {
        edge_stream& edge = d_edges.emplace_back();
        for (std::size_t i = 0; i < items; i++)
            edge.samples.push_back(float(draw(1000)));
        if (!d_will_lock && draw(3) == 0) {
            edge.writer = vector_source_f::make(edge.samples, false, 1, {}, device());
            return edge;
        }
        const auto source = gnuradio::make_block_sptr<metered_source>(edge.samples);
        set_pace(*source);
        edge.writer = source;
        for (std::size_t i = 0; i < items; i += metered_source::tag_spacing)
            edge.tags.insert(i);
        return edge;
    }

    void add_sink(edge_stream& edge)
    {
        if (draw(6) == 0) {
            d_graph.connect(edge.writer,
                            d_card_sinks.emplace_back(null_sink::make(4), &edge).first);
            return;
        }
        const auto sink = gnuradio::make_block_sptr<metered_sink>();
        set_pace(*sink);
        d_graph.connect(edge.writer, d_sinks.emplace_back(sink, &edge).first);
    }

    void add_stage()
    {
        edge_stream& from = d_edges[draw(2) ? d_edges.size() - 1 : draw(d_edges.size())];
        edge_stream made{nullptr, from.samples, from.tags};
        const std::size_t kind = draw(d_will_lock ? 7 : 9);
        if (kind < 2)
            join(made);
        else if (kind < 4)
            d_listeners.push_back(made.writer = copy::make(4, device()));
        else if (kind == 4)
            made.writer = copy_block::make(dsp::device(), true);
        else if (kind < 7)
            negate(made, kind == 5);
        else
            change_rate(made, kind == 7 && made.samples.size() % 2 == 0);
        if (draw(3) == 0)
            made.writer->set_max_noutput_items(int(300 + draw(5000)));
        if (draw(3) == 0 && std::dynamic_pointer_cast<block_base>(made.writer))
            made.writer->set_max_output_buffer(long(1000 + draw(10000)));
        d_graph.connect(from.writer, made.writer);
        from.is_read = true;
        d_edges.push_back(std::move(made));
    }

    void negate(edge_stream& made, bool is_stock)
    {
        if (is_stock)
            made.writer = gr::blocks::multiply_const_ff::make(-1);
        else
            made.writer = multiply_const_ff::make(-1, 1, device());
        for (float& sample : made.samples)
            sample = -sample;
    }

    void join(edge_stream& made)
    {
        edge_stream* other = &d_edges[draw(d_edges.size())];
        if (other->samples.size() != made.samples.size() || (!d_will_lock && draw(3) == 0))
            other = &add_source(made.samples.size());
        made.writer = add_ff::make(1, device());
        d_graph.connect(other->writer, made.writer, 1);
        other->is_read = true;
        for (std::size_t i = 0; i < made.samples.size(); i++)
            made.samples[i] += other->samples[i];
        made.tags.insert(other->tags.begin(), other->tags.end());
    }

    void change_rate(edge_stream& made, bool halves)
    {
        const edge_stream from = std::exchange(made, {});
        if (halves)
            made.writer = keep_one_in_n::make(4, 2, device());
        else
            made.writer = repeat::make(4, 2, device());
        for (std::size_t i = 0; i < from.samples.size(); i++)
            made.samples.insert(made.samples.end(), halves ? i % 2 : 2, from.samples[i]);
        for (const std::uint64_t offset : from.tags)
            made.tags.insert(halves ? offset / 2 : 2 * offset);
    }

    std::mt19937 d_random;
    bool d_will_lock;
    timerless_graph d_graph;
    std::deque<edge_stream> d_edges;
    std::vector<gr::block_sptr> d_listeners;
    std::vector<std::pair<std::shared_ptr<metered_sink>, const edge_stream*>> d_sinks;
    std::vector<std::pair<gr::block_sptr, const edge_stream*>> d_card_sinks;
    std::mutex d_rewiring; ///< GNU Radio can crash if a message is posted during a start
};

} // namespace

BOOST_AUTO_TEST_CASE(random_flowgraphs_lose_nothing_and_end)
{
    // GNU Radio warns of every buffer that it rounds up to whole pages.
    gr::logging::singleton().default_backend()->set_level(gr::log_level::err);
    unsigned first = 0, end = 150;
    if (const char* range = std::getenv("CUDSP_GRAPHS"))
        BOOST_REQUIRE_EQUAL(std::sscanf(range, "%u:%u", &first, &end), 2);
    for (unsigned seed = first; seed < end; seed++) {
        BOOST_TEST_CONTEXT("seed " << seed)
        {
            if (std::getenv("CUDSP_SIMULATED_GPU"))
                cudsp_simulate_gpu(seed);
            random_graph graph(seed, seed % 3 == 2);
            graph.run("the flowgraph of seed " + std::to_string(seed));
            graph.check();
        }
    }
}
