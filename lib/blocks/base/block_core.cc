// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/block_core.h"

#include "transport/buffers/ring_buffer.h"
#include "transport/scheduler.h"

#include <gnuradio/block_detail.h>

#include <climits>

namespace gr::cudsp
{
namespace
{

/// The same ports, with null for all but one.
template <class Pointers>
Pointers only(const Pointers& ports, std::size_t used)
{
    Pointers kept(ports.size());
    kept.at(used) = ports[used];
    return kept;
}

std::size_t largest_of(const std::vector<std::size_t>& counts)
{
    return counts.empty() ? 0 : *std::max_element(counts.begin(), counts.end());
}

} // namespace

block_core::block_core(gr::block& block, block_base& hooks, const dsp::device& where)
    : d_block(block), d_hooks(hooks),
      d_transport(transport::port_transport::make(block, *this, where)),
      d_report(block, *d_transport)
{
}

void block_core::guarded(const std::function<void()>& action)
{
    const auto lock = lock_settings();
    try {
        if (!d_failed)
            action();
    } catch (const std::exception& cause) {
        fail(cause);
    }
}

void block_core::fail(const std::exception& cause)
{
    if (!std::exchange(d_failed, true))
        d_failure.keep(d_block, cause.what());
}

void block_core::abort(const std::exception& cause)
{
    const auto lock = lock_settings();
    fail(cause);
}

void block_core::start()
{
    {
        const auto lock = lock_settings();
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
    for (std::size_t port = 0; port < inputs.size(); port++)
        transport::check_capacity(*inputs[port]->buffer(), port, needed);
}

// The scheduler would end the block too, but leave error() empty.
void block_core::check_each_need_fits() const
{
    const auto inputs = transport::scheduler::inputs_of(d_block);
    for (std::size_t port = 0; port < inputs.size(); port++) {
        const std::size_t needed = d_ports.value().needed.at(port) + d_block.history() - 1,
                          held = transport::capacity_of(*inputs[port]->buffer());
        if (needed > held)
            throw std::runtime_error("it needs " + std::to_string(needed) + " items on input " +
                                     std::to_string(port) + ", whose buffer holds " +
                                     std::to_string(held) +
                                     ". Give the block its rate with set_relative_rate()");
    }
}

// The scheduler calls this from a destructor, so nothing may be thrown.
void block_core::stop()
{
    d_transport->leave_driver();
    const auto lock = lock_settings();
    try {
        d_transport->stop();
    } catch (const std::exception& cause) {
        fail(cause);
    }
    d_report.stop();
}

void block_core::forecast(gr_vector_int& required)
{
    // A driven block's thread must get to general_work() whatever its inputs hold.
    std::fill(required.begin(), required.end(), 0);
    if (d_transport->is_driven())
        return;
    find_needs(required);
    if (!required.empty())
        d_transport->request_room(*std::max_element(required.begin(), required.end()));
}

void block_core::find_needs(gr_vector_int& needed)
{
    // A block that has ended asks for nothing, so that work() is called and can say so.
    std::fill(needed.begin(), needed.end(), 0);
    guarded([&] {
        if (d_finished)
            return;
        const std::size_t items = d_hooks.ninput_items_required(), past = d_block.history() - 1;
        if (d_ports)
            check_each_need_fits();
        const std::optional<route> chosen = chosen_route();
        for (std::size_t port = 0; port < needed.size(); port++) {
            const std::size_t own = d_ports ? d_ports->needed.at(port) : items;
            if (!chosen || chosen->input == port)
                needed[port] = int(std::min<std::size_t>(own + past, INT_MAX));
        }
    });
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

item_counts block_core::offer_all(int room, const gr_vector_int& waiting, std::size_t noutputs)
{
    port_counts& each = d_ports.value();
    each.waiting.clear();
    for (const int items : waiting)
        each.waiting.push_back(std::max(0, items - int(d_block.history() - 1)));
    each.taken.assign(waiting.size(), 0);
    each.made.assign(noutputs, 0);
    return {largest_of(each.waiting), d_transport->call_size(room)};
}

int block_core::settle_each_port()
{
    const port_counts& each = d_ports.value();
    for (std::size_t port = 0; port < each.taken.size(); port++)
        d_block.consume(int(port), int(each.taken[port]));
    // The scheduler then moves the tags before a reader can see the items.
    if (std::equal(each.made.begin() + !each.made.empty(), each.made.end(), each.made.begin()))
        return int(largest_of(each.made));
    for (std::size_t port = 0; port < each.made.size(); port++)
        d_block.produce(int(port), int(each.made[port]));
    return gr::block::WORK_CALLED_PRODUCE;
}

transport::progress block_core::work(int room, const gr_vector_int& waiting,
                                     const gr_vector_const_void_star& inputs,
                                     const gr_vector_void_star& outputs)
{
    transport::progress done{{}, {}, true};
    guarded([&] {
        if (d_finished)
            return;
        const std::optional<route> chosen = chosen_route();
        item_counts items = d_ports  ? offer_all(room, waiting, outputs.size())
                            : chosen ? plan_call(room, {waiting.at(chosen->input)})
                                     : plan_call(room, waiting);
        const bool has_items = items.ninput_items || items.noutput_items;
        if (has_items || chosen) // which may have idle inputs to consume
            d_hooks.handle_tags(items);
        if (has_items && chosen)
            items = d_transport->run(items, only(inputs, chosen->input),
                                     only(outputs, chosen->output));
        else if (has_items)
            items = d_transport->run(items, inputs, outputs);
        done = {items, chosen, d_finished && !items.ninput_items && !items.noutput_items};
    });
    return done;
}

int block_core::run(int noutput_items, const gr_vector_int& ninput_items,
                    const gr_vector_const_void_star& inputs, const gr_vector_void_star& outputs)
{
    if (d_transport->is_driven())
        return d_transport->park();
    if (d_transport->let_input_gather())
        return 0; // the scheduler comes back at once, with all that is there now
    const transport::progress done = work(noutput_items, ninput_items, inputs, outputs);
    if (done.has_ended)
        return gr::block::WORK_DONE;
    if (d_ports)
        return settle_each_port();
    for (std::size_t port = 0; port < inputs.size(); port++)
        d_block.consume(int(port), int(done.taken_from(port)));
    if (!done.ports)
        return int(done.items.noutput_items);
    d_block.produce(int(done.ports->output), int(done.items.noutput_items));
    return gr::block::WORK_CALLED_PRODUCE;
}

void block_core::process(call piece)
{
    piece.first_item = d_next_item;
    d_hooks.process(piece);
    if (d_ports)
        d_shortened = {largest_of(d_ports->taken), largest_of(d_ports->made)};
    d_next_item += d_shortened.value_or(piece).noutput_items;
}

std::size_t block_core::offered_on(std::size_t input, std::size_t planned) const
{
    return d_ports ? d_ports->waiting[input] : planned;
}

std::size_t block_core::made_on(std::size_t output, std::size_t planned) const
{
    return d_ports ? d_ports->made[output] : d_shortened ? d_shortened->noutput_items : planned;
}

item_counts block_core::outcome(item_counts planned)
{
    return std::exchange(d_shortened, std::nullopt).value_or(planned);
}

} // namespace gr::cudsp
