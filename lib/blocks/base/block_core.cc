// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/block_core.h"

#include "transport/ring_buffer.h"
#include "transport/scheduler.h"

#include <gnuradio/block_detail.h>

#include <climits>

namespace gr::cudsp
{

block_core::block_core(gr::block& block, block_base& hooks, const dsp::device& where)
    : d_block(block), d_hooks(hooks),
      d_transport(transport::port_transport::make(block, *this, where)),
      d_report(block, *d_transport)
{
}

// A bare mutex would starve setters: work() takes it again before a sleeping thread wakes.
std::unique_lock<std::mutex> block_core::lock_settings() const
{
    const std::lock_guard turn(d_turnstile);
    return std::unique_lock(d_settings);
}

bool block_core::guarded(const std::function<void()>& action)
{
    const auto lock = lock_settings();
    try {
        if (!d_failed)
            action();
    } catch (const std::exception& cause) {
        fail(cause);
    }
    return !d_failed;
}

void block_core::fail(const std::exception& cause)
{
    if (std::exchange(d_failed, true))
        return;
    gr::logger(d_block.alias()).error("stopped: {:s}", cause.what());
    const std::lock_guard lock(d_failure_mutex);
    d_failure = d_block.alias() + ": " + cause.what();
}

std::string block_core::failure() const
{
    const std::lock_guard lock(d_failure_mutex);
    return d_failure;
}

void block_core::start()
{
    {
        const auto lock = lock_settings();
        const std::lock_guard text(d_failure_mutex);
        d_failed = false;
        d_failure.clear();
    }
    guarded([this] {
        d_transport->start();
        d_report.start();
        check_inputs_can_hold_a_step();
        // start() gives a block new buffers and a new detail; unlock() leaves it the old.
        if (d_last_run.lock() == d_block.detail())
            return;
        d_last_run = d_block.detail();
        d_next_item = 0;
        d_finished = false;
        const dsp::device_scope current(d_transport->where());
        d_hooks.reset();
    });
}

void block_core::check_inputs_can_hold_a_step() const
{
    const std::size_t needed = d_hooks.ninput_items_required();
    const auto inputs = transport::scheduler::inputs_of(d_block);
    for (std::size_t port = 0; port < inputs.size(); port++) {
        const std::size_t capacity = transport::capacity_of(*inputs[port]->buffer());
        if (capacity < needed)
            throw std::runtime_error(
                "it takes " + std::to_string(needed) +
                " items at once, but the buffer of input " + std::to_string(port) + " holds " +
                std::to_string(capacity) +
                ". unlock() keeps the old buffers: stop and start the flowgraph instead");
    }
}

// The scheduler calls this from a destructor, so nothing may be thrown.
void block_core::stop()
{
    const auto lock = lock_settings();
    try {
        d_transport->stop();
    } catch (const std::exception& cause) {
        fail(cause);
    }
    d_report.stop();
}

void block_core::forecast(int noutput_items, gr_vector_int& required)
{
    // A block that has ended asks for nothing, so that work() is called and can say so.
    std::size_t items = 0;
    std::optional<route> chosen;
    guarded([&] {
        if (!d_finished)
            items = d_hooks.ninput_items_required() + d_block.history() - 1;
        chosen = chosen_route();
    });
    for (std::size_t port = 0; port < required.size(); port++)
        required[port] =
            chosen && chosen->input != port ? 0 : int(std::min<std::size_t>(items, INT_MAX));
    // The scheduler halves its wish down to one step before it lets the block sleep.
    if (!chosen && noutput_items <= d_block.output_multiple())
        linger_for_input(items);
}

void block_core::linger_for_input(std::size_t items)
{
    const auto detail = d_block.detail();
    for (int port = 0; detail && port < detail->ninputs(); port++)
        if (std::size_t(detail->input(port)->items_available()) < items)
            return d_transport->linger(transport::scheduler::input_news(d_block));
}

// As much as the emptiest input allows. Left to itself, the scheduler halves a call whenever
// one input is a single item short of it.
item_counts block_core::plan_call(int noutput_items, const gr_vector_int& ninput_items)
{
    int waiting = INT_MAX;
    for (const int items : ninput_items)
        waiting = std::min(waiting, std::max(0, items - int(d_block.history() - 1)));
    item_counts items = plan({std::size_t(waiting), std::size_t(noutput_items)});
    if (const std::size_t best = d_transport->call_size(items.noutput_items);
        best < items.noutput_items)
        items = plan({std::size_t(waiting), best});
    if (ninput_items.empty())
        items.ninput_items = 0;
    return items;
}

int block_core::run_route(route chosen, int noutput_items, const gr_vector_int& ninput_items,
                          const gr_vector_const_void_star& inputs,
                          const gr_vector_void_star& outputs)
{
    const item_counts items = plan_call(noutput_items, {ninput_items.at(chosen.input)});
    d_hooks.handle_tags(items);
    if (items.ninput_items || items.noutput_items) {
        gr_vector_const_void_star used_inputs(inputs.size());
        gr_vector_void_star used_outputs(outputs.size());
        used_inputs[chosen.input] = inputs[chosen.input];
        used_outputs.at(chosen.output) = outputs.at(chosen.output);
        d_transport->run(items, used_inputs, used_outputs);
        d_block.consume(int(chosen.input), int(items.ninput_items));
        d_block.produce(int(chosen.output), int(items.noutput_items));
    }
    return gr::block::WORK_CALLED_PRODUCE;
}

int block_core::run(int noutput_items, const gr_vector_int& ninput_items,
                    const gr_vector_const_void_star& inputs, const gr_vector_void_star& outputs)
{
    int made = gr::block::WORK_DONE;
    guarded([&] {
        if (d_finished)
            return;
        if (const std::optional<route> chosen = chosen_route()) {
            made = run_route(*chosen, noutput_items, ninput_items, inputs, outputs);
            return;
        }
        item_counts items = plan_call(noutput_items, ninput_items);
        if (items.ninput_items || items.noutput_items) {
            d_hooks.handle_tags(items);
            items = d_transport->run(items, inputs, outputs);
            d_block.consume_each(int(items.ninput_items));
        }
        if (items.ninput_items || items.noutput_items || !d_finished)
            made = int(items.noutput_items);
    });
    // The scheduler asks a sink with no input for no forecast.
    if (outputs.empty() && made > 0) {
        transport::scheduler::tell_writers(d_block);
        linger_for_input(d_block.history());
    }
    return made;
}

std::function<void()> block_core::postpone(call piece)
{
    piece.first_item = d_next_item;
    auto launch = d_hooks.postpone(piece);
    if (launch)
        d_next_item += piece.noutput_items;
    return launch;
}

void block_core::process(call piece)
{
    piece.first_item = d_next_item;
    d_hooks.process(piece);
    d_next_item += d_shortened.value_or(piece).noutput_items;
}

item_counts block_core::outcome(item_counts planned)
{
    return std::exchange(d_shortened, std::nullopt).value_or(planned);
}

} // namespace gr::cudsp
