// SPDX-License-Identifier: GPL-3.0-or-later
#include "flowgraph.h"

#include "core/arguments.h"
#include "core/arithmetic.h"
#include "samples.h"
#include "support/graph_parts.h"
#include "system_costs.h"

#include <gr-cudsp/block.h>

#include <gnuradio/block_detail.h>
#include <gnuradio/sync_block.h>
#include <gnuradio/top_block.h>

namespace gr::cudsp::bench
{
namespace
{

using clock = std::chrono::steady_clock;

/// Random samples. With no end, it stops writing after one lap of its buffer, so it is free.
class random_source final : public gr::sync_block
{
public:
    random_source(sample_type type, std::size_t item_bytes, int port, std::uint64_t end = 0)
        : gr::sync_block("random_source", ports(0, 0), ports(1, item_bytes)), d_type(type),
          d_item_bytes(item_bytes), d_first(10007 * port), d_end(end)
    {
    }

    bytes everything() const
    {
        bytes data(d_end * d_item_bytes);
        fill_random(d_type, d_first, data.data(), data.size());
        return data;
    }

    int work(int items, gr_vector_const_void_star&, gr_vector_void_star& outputs) override
    {
        const std::uint64_t written = nitems_written(0);
        if (d_end)
            items = std::min<std::uint64_t>(items, d_end - written);
        const auto* first = static_cast<const char*>(outputs[0]);
        d_has_lapped = d_has_lapped || first <= d_last_write;
        d_last_write = first;
        if (d_end || !d_has_lapped)
            fill_random(d_type, d_first + written * d_item_bytes / sample_bytes(d_type),
                        outputs[0], items * d_item_bytes);
        return items ? items : WORK_DONE;
    }

private:
    sample_type d_type;
    std::size_t d_item_bytes, d_first;
    std::uint64_t d_end;
    const char* d_last_write = nullptr;
    bool d_has_lapped = false;
};

/// Notes when items arrive, and keeps the first `keep` bytes, after which it ends the run.
class timing_sink final : public gr::sync_block
{
public:
    struct arrival {
        clock::time_point time;
        std::uint64_t items = 0;
    };

    timing_sink(std::size_t item_bytes, std::size_t keep)
        : gr::sync_block("timing_sink", ports(1, item_bytes), ports(0, 0)),
          d_item_bytes(item_bytes), d_keep(keep)
    {
    }

    arrival latest()
    {
        const std::lock_guard lock(d_mutex);
        return d_latest;
    }

    const bytes& kept() const { return d_kept; }

    int work(int items, gr_vector_const_void_star& inputs, gr_vector_void_star&) override
    {
        const auto* data = static_cast<const std::uint8_t*>(inputs[0]);
        d_kept.insert(d_kept.end(), data,
                      data + std::min(items * d_item_bytes, d_keep - d_kept.size()));
        const std::lock_guard lock(d_mutex);
        d_latest = {clock::now(), d_latest.items + items};
        return d_keep && d_kept.size() == d_keep ? WORK_DONE : items;
    }

private:
    std::size_t d_item_bytes, d_keep;
    bytes d_kept;
    std::mutex d_mutex;
    arrival d_latest;
};

/// A block with a source on every input and a sink on every output.
struct rig {
    rig(const gr::basic_block_sptr& subject, const port_layout& layout,
        std::uint64_t input_items, std::size_t keep)
        : block(subject)
    {
        const auto in = block->input_signature(), out = block->output_signature();
        for (int port = 0; port < layout.inputs_of(*block); port++) {
            sources.push_back(gnuradio::make_block_sptr<random_source>(
                layout.input, in->sizeof_stream_item(port), port, input_items));
            top->connect(sources.back(), 0, block, port);
        }
        for (int port = 0; port < layout.outputs_of(*block); port++) {
            sinks.push_back(
                gnuradio::make_block_sptr<timing_sink>(out->sizeof_stream_item(port), keep));
            top->connect(block, port, sinks.back(), 0);
        }
    }

    timing_sink::arrival arrival_after(std::uint64_t items) const
    {
        while (sinks[0]->latest().items <= items) {
            throw_if_failed(*block);
            pause(1e-3);
        }
        return sinks[0]->latest();
    }

    gr::basic_block_sptr block;
    gr::top_block_sptr top = gr::make_top_block("bench");
    std::vector<std::shared_ptr<random_source>> sources;
    std::vector<std::shared_ptr<timing_sink>> sinks;
};

/// Whole steps of the block: about 30,000 samples on its wider side, and 256 outputs at least.
std::uint64_t trial_input_items(const bench_case& subject, const gr::basic_block_sptr& block)
{
    const auto* plain = dynamic_cast<const gr::block*>(block.get());
    if (!block->input_signature()->min_streams())
        return 0;
    const double rate = plain ? plain->relative_rate() : 1;
    const double vlen =
        double(block->input_signature()->sizeof_stream_item(0)) / sample_bytes(subject.input);
    const double output_vlen =
        double(block->output_signature()->sizeof_stream_item(0)) / sample_bytes(subject.output);
    const double samples = std::max({30011 / std::max(rate, 1.0), 256 / rate / output_vlen,
                                     double(subject.least_trial_items)});
    const auto step =
        std::llround(std::max(1.0, (plain ? plain->output_multiple() : 1) / rate));
    return dsp::round_up(static_cast<std::uint64_t>(std::ceil(samples / vlen)), step);
}

trial run_trial(const bench_case& subject, const gr::basic_block_sptr& block,
                std::uint64_t input_items)
{
    const rig graph(block, subject, input_items, input_items ? SIZE_MAX : 1 << 20);
    graph.top->run();
    throw_if_failed(*block);
    trial result{block, {}, {}};
    for (const auto& source : graph.sources)
        result.inputs.push_back(decode(subject.input, source->everything()));
    for (const auto& sink : graph.sinks)
        result.outputs.push_back(decode(subject.output, sink->kept()));
    return result;
}

} // namespace

void throw_if_failed(const gr::basic_block& block)
{
    const auto* ours = dynamic_cast<const device_block*>(&block);
    if (ours && !ours->error().empty())
        throw std::runtime_error(ours->error());
}

void run_chain(const std::vector<gr::basic_block_sptr>& chain,
               const std::function<void()>& meanwhile)
{
    const auto top = gr::make_top_block("chain");
    testing::connect_chain(top, chain);
    top->start();
    pause(0.3);
    meanwhile();
    top->stop();
    top->wait();
    for (const auto& block : chain)
        throw_if_failed(*block);
}

void check(const bench_case& subject, const std::string& device)
{
    const gr::basic_block_sptr block = subject.make(device);
    const std::uint64_t items = trial_input_items(subject, block);
    trial ours = run_trial(subject, block, items);
    const auto against_reference = [&] {
        const signal expected =
            run_trial(subject,
                      subject.make_stock && subject.is_like_stock ? subject.make_stock()
                                                                  : subject.make("cpu"),
                      items)
                .outputs[0];
        if (subject.stock_cuts_tail && 2 * expected.size() >= ours.outputs[0].size())
            ours.outputs[0].resize(expected.size());
        return rms_error(ours.outputs[0], expected);
    };
    const double error = subject.error ? subject.error(ours) : against_reference();
    if (!(error <= subject.tolerance))
        throw std::runtime_error("on " + device + " it differs from its reference by " +
                                 dsp::to_text(error));
}

double flowgraph_rate(const gr::basic_block_sptr& block, const port_layout& layout,
                      const std::function<void()>& meanwhile)
{
    const rig graph(block, layout, 0, 0);
    graph.top->start();
    // Time for the sources' first lap, and for the rings' fill to grow.
    graph.arrival_after(0);
    pause(0.06);
    const auto first = graph.sinks[0]->latest();
    meanwhile();
    const auto last = graph.arrival_after(first.items);
    graph.top->stop();
    graph.top->wait();
    throw_if_failed(*block);
    const double vlen =
        double(block->output_signature()->sizeof_stream_item(0)) / sample_bytes(layout.output);
    return vlen * (last.items - first.items) /
           std::chrono::duration<double>(last.time - first.time).count();
}

double flowgraph_rate(const gr::basic_block_sptr& block, const port_layout& layout,
                      double seconds)
{
    return flowgraph_rate(block, layout, [seconds] { pause(seconds); });
}

} // namespace gr::cudsp::bench
