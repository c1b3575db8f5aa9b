// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

#include <atomic>
#include <future>
#include <set>
#include <thread>

/// Stock blocks of floats whose pace a test controls, and a flowgraph that needs every wake-up.
namespace gr::cudsp::testing
{

/// A hang ends the program, since a flowgraph that is stuck cannot be cleaned up.
inline void give_up_unless(bool holds, const std::string& hope)
{
    if (holds)
        return;
    std::fprintf(stderr, "gave up waiting until %s\n", hope.c_str());
    std::_Exit(1);
}

constexpr std::chrono::seconds patience{60};

inline void wait_until(const std::string& hope, const std::function<bool()>& holds)
{
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!holds()) {
        give_up_unless(std::chrono::steady_clock::now() < deadline, hope);
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
}

/// Sleeps in a block's work(), where stop() can interrupt it.
inline void nap(int microseconds)
{
    if (microseconds)
        boost::this_thread::sleep(boost::posix_time::microseconds(microseconds));
}

/// Gives `samples` as far as `allowed`, with a tag on every 997th.
struct metered_source : gr::sync_block {
    static constexpr std::size_t tag_spacing = 997;

    explicit metered_source(std::vector<float> values)
        : gr::sync_block("metered_source", ports(0, 0), ports(1, 4)), samples(std::move(values))
    {
    }

    int work(int room, gr_vector_const_void_star&, gr_vector_void_star& outputs) override
    {
        if (given == samples.size())
            return WORK_DONE;
        nap(pause_microseconds);
        while (given >= allowed)
            nap(100);
        const std::size_t first = given;
        const std::size_t count =
            std::min({std::size_t(room), packet, samples.size() - first, allowed - first});
        std::copy_n(&samples[first], count, static_cast<float*>(outputs[0]));
        for (std::size_t i = (tag_spacing - first % tag_spacing) % tag_spacing; i < count;
             i += tag_spacing)
            add_item_tag(0, nitems_written(0) + i, pmt::mp("mark"), pmt::PMT_T);
        given += count;
        return int(count);
    }

    std::vector<float> samples;
    std::size_t packet = SIZE_MAX;
    int pause_microseconds = 0;
    std::atomic<std::size_t> given{0}, allowed{SIZE_MAX};
};

/// Takes items as far as `allowed`. Read `samples` and `tags` only once it has stopped.
struct metered_sink : gr::sync_block {
    metered_sink() : gr::sync_block("metered_sink", ports(1, 4), ports(0, 0)) {}

    int work(int waiting, gr_vector_const_void_star& inputs, gr_vector_void_star&) override
    {
        nap(pause_microseconds);
        while (taken >= allowed)
            nap(100);
        const std::size_t count = std::min({std::size_t(waiting), packet, allowed - taken});
        const auto* first = static_cast<const float*>(inputs[0]);
        samples.insert(samples.end(), first, first + count);
        std::vector<gr::tag_t> found;
        get_tags_in_window(found, 0, 0, count);
        for (const gr::tag_t& tag : found)
            tags.insert(tag.offset);
        taken += count;
        return int(count);
    }

    std::vector<float> samples;
    std::multiset<std::uint64_t> tags;
    std::size_t packet = SIZE_MAX;
    int pause_microseconds = 0;
    std::atomic<std::size_t> taken{0}, allowed{SIZE_MAX};
};

/// The scheduler looks at a sleeping block every 250 ms, which would hide a missing wake-up.
/// Here it does so every ten minutes.
struct timerless_graph {
    ~timerless_graph()
    {
        top->stop();
        top->wait();
    }

    void connect(const gr::block_sptr& from, const gr::block_sptr& to, int input = 0)
    {
        for (const auto& block : {from, to})
            block->set_blkd_input_timer_value(600'000);
        top->connect(from, 0, to, input);
    }

    void chain(const std::vector<gr::block_sptr>& blocks)
    {
        for (std::size_t i = 1; i < blocks.size(); i++)
            connect(blocks[i - 1], blocks[i]);
    }

    void wait(const std::string& name = "the flowgraph")
    {
        auto end = std::async(std::launch::async, [this] { top->wait(); });
        give_up_unless(end.wait_for(patience) == std::future_status::ready, name + " ends");
    }

    void run()
    {
        top->start();
        wait();
    }

    gr::top_block_sptr top = gr::make_top_block("timerless");
};

} // namespace gr::cudsp::testing
