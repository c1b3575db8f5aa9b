// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/block.h>
#include <gr-cudsp/dsp/memory.h>

#include "flowgraph.h"
#include "on_device.h"
#include "system_costs.h"

#include <gnuradio/blocks/null_sink.h>
#include <gnuradio/blocks/null_source.h>

#include <condition_variable>

namespace gr::cudsp::bench
{
namespace
{

using clock = std::chrono::steady_clock;
using block_list = std::vector<gr::basic_block_sptr>;
constexpr std::size_t item_bytes = sizeof(gr_complex);
constexpr gr_complex turn{0.6F, 0.8F};

void run_between(const gr::basic_block_sptr& source, block_list chain,
                 const gr::basic_block_sptr& sink, const std::function<void()>& meanwhile)
{
    chain.insert(chain.begin(), source);
    chain.push_back(sink);
    run_chain(chain, meanwhile);
}

/// As a source it fills its ring with random samples once. From then on it costs the card
/// nothing, and as a sink it never does.
class free_end final : public sync_block
{
public:
    free_end(int inputs, int outputs, const dsp::device& gpu)
        : sync_block("free_end", ports(inputs, item_bytes), ports(outputs, item_bytes), gpu),
          d_pool(gpu, random_complexes(outputs * pool_items))
    {
    }

    void process(const call& piece) override
    {
        if (piece.noutputs && piece.first_item < stats().device_bytes / item_bytes)
            for (std::size_t done = 0; done < piece.noutput_items; done += pool_items)
                dsp::copy(where(), piece.out<gr_complex>() + done, d_pool.data(),
                          std::min(pool_items, piece.noutput_items - done) * item_bytes,
                          piece.stream);
        items += piece.noutput_items;
    }

    std::atomic<std::uint64_t> items{0};

private:
    static constexpr std::size_t pool_items = 65521;
    dsp::array<gr_complex> d_pool;
};

double bytes_a_second(int length, const dsp::device& gpu, double seconds)
{
    const auto sink = gnuradio::make_block_sptr<free_end>(1, 0, gpu);
    double rate = 0;
    run_between(gnuradio::make_block_sptr<free_end>(0, 1, gpu),
                multipliers(length, turn, gpu.name()), sink, [&] {
                    const auto began = clock::now();
                    const std::uint64_t before = sink->items;
                    pause(seconds);
                    rate = double(sink->items - before) / seconds_since(began);
                });
    return rate * 2 * item_bytes * length;
}

/// Sends a burst when the last has arrived, and notes how long each took.
struct burst_timer {
    static constexpr int burst_items = 1024;
    std::mutex mutex;
    std::condition_variable arrived;
    double gap_seconds = 0; ///< from an arrival to the next burst
    int on_the_way = 0;
    clock::time_point sent;
    std::vector<double> seconds;
};

class burst_end final : public gr::sync_block
{
public:
    burst_end(int inputs, int outputs, burst_timer& timer)
        : gr::sync_block("burst_end", ports(inputs, item_bytes), ports(outputs, item_bytes)),
          d_timer(timer)
    {
    }

    int work(int items, gr_vector_const_void_star& inputs, gr_vector_void_star&) override
    {
        std::unique_lock lock(d_timer.mutex);
        if (inputs.empty())
            return send(lock);
        if ((d_timer.on_the_way -= items) == 0) {
            d_timer.seconds.push_back(seconds_since(d_timer.sent));
            d_timer.arrived.notify_one();
        }
        return items;
    }

private:
    int send(std::unique_lock<std::mutex>& lock)
    {
        if (!d_timer.arrived.wait_for(lock, std::chrono::milliseconds(100),
                                      [this] { return d_timer.on_the_way == 0; }))
            return 0;
        if (d_timer.gap_seconds > 0)
            pause(d_timer.gap_seconds);
        d_timer.sent = clock::now();
        return d_timer.on_the_way = burst_timer::burst_items;
    }

    burst_timer& d_timer;
};

void add_passage(std::vector<reading>& readings, const std::string& name,
                 const block_list& chain, double gap_seconds, double seconds)
{
    burst_timer timer;
    timer.gap_seconds = gap_seconds;
    double cores = 0;
    run_between(gnuradio::make_block_sptr<burst_end>(0, 1, timer), chain,
                gnuradio::make_block_sptr<burst_end>(1, 0, timer), [&] {
                    const core_meter all;
                    pause(seconds);
                    cores = all.cores();
                });
    readings.push_back({name, 1e6 * median(timer.seconds), "us"});
    readings.push_back({name + ", load", cores, "cores"});
}

std::vector<reading> memory_of_fifty(const dsp::device& gpu, double seconds)
{
    const double host_before = resident_mebibytes(), card_before = card_mebibytes(gpu);
    std::vector<reading> readings;
    run_between(blocks::null_source::make(item_bytes), multipliers(50, turn, gpu.name()),
                blocks::null_sink::make(item_bytes), [&] {
                    pause(seconds);
                    readings = {
                        {"50 cheap blocks, GPU", card_mebibytes(gpu) - card_before, "MiB"},
                        {"50 cheap blocks, host", resident_mebibytes() - host_before, "MiB"}};
                });
    return readings;
}

} // namespace

std::vector<reading> measure_chains(const dsp::device& gpu, double seconds)
{
    if (!gpu.is_gpu())
        return {};
    std::vector<reading> readings = memory_of_fifty(gpu, seconds);
    const double bandwidth = device_bench(gpu).copy_bandwidth();
    for (const int length : {1, 4, 10})
        readings.push_back({"a chain of " + std::to_string(length) + " on the GPU",
                            100 * bytes_a_second(length, gpu, seconds) / bandwidth,
                            "% of the copy bandwidth"});
    for (const auto& [name, chain] : {std::pair{"1 block", multipliers(1, turn, gpu.name())},
                                      {"10 blocks", multipliers(10, turn, gpu.name())},
                                      {"10 stock blocks", multipliers(10, turn, "")}})
        for (const double gap : {0.0, 1e-3})
            add_passage(readings,
                        std::string("1024 samples through ") + name +
                            (gap > 0 ? ", 1 ms apart" : ", back to back"),
                        chain, gap, seconds);
    return readings;
}

} // namespace gr::cudsp::bench
