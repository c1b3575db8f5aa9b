// SPDX-License-Identifier: GPL-3.0-or-later
#include "system_costs.h"

#include "cases/generated.h"
#include "flowgraph.h"
#include "on_device.h"
#include "samples.h"
#include "support/graph_parts.h"

#include <gr-cudsp/complex_to_mag_squared.h>
#include <gr-cudsp/convolve_2d.h>
#include <gr-cudsp/dsp/convolve_2d.h>
#include <gr-cudsp/dsp/memory.h>
#include <gr-cudsp/fading_channel.h>
#include <gr-cudsp/interp_fir_filter.h>
#include <gr-cudsp/moving_average.h>

#include <gnuradio/blocks/null_sink.h>
#include <gnuradio/blocks/null_source.h>
#include <gnuradio/blocks/probe_signal.h>
#include <gnuradio/blocks/throttle.h>
#include <gnuradio/blocks/vector_source.h>
#include <gnuradio/top_block.h>

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <thread>

namespace gr::cudsp::bench
{
namespace
{

using testing::connect_chain;
using clock = std::chrono::steady_clock;
constexpr double low_rate = 1e6;

double small_call_seconds(const dsp::device& where, double seconds)
{
    const auto block = interp_fir_filter_ccf::make(1, random_reals(32), where.name());
    block->set_max_noutput_items(1024);
    return 1024 / flowgraph_rate(block, {sample_type::c32, sample_type::c32}, seconds);
}

double small_average_rate(std::int64_t length, double seconds)
{
    const auto block = moving_average_ff::make(length, 1, 4096, 1, "cpu");
    block->set_max_noutput_items(1000);
    return flowgraph_rate(block, {sample_type::f32, sample_type::f32}, seconds);
}

/// One slot through the C++ library, from pinned memory to pinned memory, with the wait.
double slot_seconds(const dsp::device& where, const channel_link& link)
{
    constexpr std::size_t slot = 30720;
    dsp::channel channel({link}, 61.44e6, {0.01}, where);
    const auto x = dsp::allocate_pinned(where, slot * sizeof(gr_complex));
    const auto y = dsp::allocate_pinned(where, slot * sizeof(gr_complex));
    fill_random(sample_type::c32, 0, x.get(), slot * sizeof(gr_complex));
    const auto stream = dsp::make_stream(where);
    const void* input = x.get();
    void* output = y.get();
    std::vector<double> times(301);
    for (double& time : times) {
        const auto began = clock::now();
        channel.process(&input, &output, slot, stream.get());
        dsp::wait(where, stream.get());
        time = seconds_since(began);
    }
    return median(times);
}

/// The cores that a whole flowgraph uses with a throttle before or after the block, and, with
/// it after, the time from a setter to the sink.
std::vector<reading> throttled(const dsp::device& where, double seconds, bool throttle_first)
{
    const auto channel = fading_channel::make({fixed_link({1})}, low_rate, {}, where.name());
    const auto probe = blocks::probe_signal_c::make();
    std::vector<gr::basic_block_sptr> chain{
        blocks::vector_source_c::make(std::vector<gr_complex>(1000, 1), true), channel, probe};
    chain.insert(chain.begin() + (throttle_first ? 1 : 2),
                 blocks::throttle::make(sizeof(gr_complex), low_rate));
    double load = 0, delay = 0;
    run_chain(chain, [&] {
        const core_meter all;
        pause(seconds);
        load = all.cores();
        const auto began = clock::now();
        channel->set_gain_db(20);
        while (probe->level().real() < 5 && channel->error().empty())
            pause(1e-4);
        delay = seconds_since(began);
    });
    const std::string place = throttle_first ? "throttle before" : "throttle after";
    return {{"load at 1 MS/s, " + place, 100 * load, "% of a core"},
            {"setter to sink at 1 MS/s, " + place, 1e3 * delay, "ms"}};
}

/// From stop() to the end of wait(), with a block so dear that a buffer's worth takes seconds.
double stop_seconds(const gr::basic_block_sptr& block)
{
    const std::size_t item_bytes = block->input_signature()->sizeof_stream_item(0);
    const auto top = gr::make_top_block("stopped");
    connect_chain(top, {blocks::null_source::make(item_bytes), block,
                        blocks::null_sink::make(item_bytes)});
    top->start();
    pause(0.4);
    const auto began = clock::now();
    top->stop();
    top->wait();
    return seconds_since(began);
}

/// The demo's blocks.
std::vector<gr::basic_block_sptr> main_chain(const std::string& device)
{
    return {interp_fir_filter_ccf::make(16, random_reals(1024), device),
            fading_channel::make({tdl_link("TDLC300-100")}, 122.88e6, {0.01}, device),
            complex_to_mag_squared::make(1, device),
            moving_average_ff::make(4096, 1, 4096, 1, device)};
}

void build_run_and_destroy(const std::string& device)
{
    std::vector<gr::basic_block_sptr> chain = main_chain(device);
    for (const auto& block : chain)
        std::dynamic_pointer_cast<gr::block>(block)->set_max_noutput_items(4096);
    chain.insert(chain.begin(), blocks::vector_source_c::make(random_complexes(100)));
    chain.push_back(blocks::null_sink::make(sizeof(float)));
    const auto top = gr::make_top_block("brief");
    connect_chain(top, chain);
    top->run();
}

double open_files()
{
    const std::filesystem::directory_iterator files("/proc/self/fd");
    return double(std::distance(begin(files), end(files)));
}

} // namespace

double seconds_since(clock::time_point then)
{
    return std::chrono::duration<double>(clock::now() - then).count();
}

void pause(double seconds)
{
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

std::vector<gr::basic_block_sptr> multipliers(int count, gr_complex factor,
                                              const std::string& device)
{
    const bench_case one = twins::multiply_const_cc(factor);
    std::vector<gr::basic_block_sptr> chain(count);
    for (auto& block : chain)
        block = device.empty() ? one.make_stock() : one.make(device);
    return chain;
}

double resident_mebibytes()
{
    std::size_t pages = 0, resident = 0;
    std::ifstream("/proc/self/statm") >> pages >> resident;
    return double(resident) * sysconf(_SC_PAGESIZE) / (1 << 20);
}

double card_mebibytes(const dsp::device& gpu)
{
    const auto [total_bytes, free_bytes] = dsp::card_of(gpu)->memory();
    return double(total_bytes - free_bytes) / (1 << 20);
}

std::vector<reading> measure_delays(const dsp::device& where, double seconds)
{
    std::vector<reading> readings{
        {"a call of 1024 samples, 32 taps", 1e6 * small_call_seconds(where, seconds), "us"},
        {"library slot of 30,720, 32 fixed taps, noise",
         1e6 * slot_seconds(where, fixed_link(random_complexes(32))), "us"},
        {"library slot of 30,720, TDLC300, noise",
         1e6 * slot_seconds(where, tdl_link("TDLC300-100")), "us"},
        {"CPU moving average of 64, 1000 samples a call",
         1e-6 * small_average_rate(64, seconds), "MS/s"},
        {"CPU moving average of 2^20, 1000 samples a call",
         1e-6 * small_average_rate(1 << 20, seconds), "MS/s"},
        {"stop() with 2^20 complex taps",
         1e3 * stop_seconds(
                   interp_fir_filter_ccc::make(1, random_complexes(1 << 20), where.name())),
         "ms"},
        {"stop() on the CPU, in a 4096x4096 frame with a 63x63 kernel",
         1e3 * stop_seconds(convolve_2d_vff::make(
                   4096, 4096, dsp::kernel_2d(63, random_reals(63)), "clamp", "cpu")),
         "ms"}};
    for (const bool throttle_first : {true, false})
        for (const reading& one : throttled(where, seconds, throttle_first))
            readings.push_back(one);
    return readings;
}

std::vector<reading> measure_memory(const dsp::device& where, double seconds)
{
    std::vector<reading> readings;
    const auto note = [&](const std::string& when) {
        readings.push_back({"host memory " + when, resident_mebibytes(), "MiB"});
        if (where.is_gpu())
            readings.push_back({"device memory " + when, card_mebibytes(where), "MiB"});
        readings.push_back({"open files " + when, open_files(), ""});
    };

    const gr::basic_block_sptr whole = in_series(main_chain(where.name()));
    const double rate = flowgraph_rate(whole, {sample_type::c32, sample_type::f32}, [&] {
        pause(2 * seconds);
        note("early in a run");
        pause(18 * seconds);
        note("late in the run");
    });
    readings.push_back({"samples between them", 18 * seconds * rate / 1e9, "G"});

    for (int built = 1; built <= 1020; built++) {
        build_run_and_destroy(where.name());
        if (built == 20 || built == 1020)
            note("after " + std::to_string(built) + " flowgraphs");
    }
    return readings;
}

} // namespace gr::cudsp::bench
