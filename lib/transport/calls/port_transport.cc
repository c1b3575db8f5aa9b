// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/calls/port_transport.h"

#include "transport/buffers/buffer_setup.h"
#include "transport/calls/gpu_transport.h"
#include "transport/scheduler.h"

#include <mutex>
#include <unordered_map>

namespace gr::cudsp::transport
{
namespace
{

struct registry {
    std::mutex mutex;
    std::unordered_map<const gr::block*, port_transport*> transports;
    std::unordered_map<int, std::size_t> blocks_by_device;
};

// Never freed: blocks may be destroyed after this library's statics.
registry& live()
{
    static auto* all = new registry;
    return *all;
}

} // namespace

std::unique_ptr<port_transport> port_transport::make(gr::block& block, endpoint& operation,
                                                     const dsp::device& where)
{
    if (dsp::card_of(where))
        return std::make_unique<gpu_transport>(block, operation, where);
    return make_host_transport(block, operation, where);
}

port_transport::port_transport(gr::block& block, endpoint& operation, const dsp::device& where)
    : d_block(block), d_operation(operation), d_device(where)
{
    const std::lock_guard lock(live().mutex);
    live().transports[&block] = this;
    live().blocks_by_device[where.index()]++;
}

port_transport::~port_transport()
{
    const std::lock_guard lock(live().mutex);
    live().transports.erase(&d_block);
    live().blocks_by_device[d_device.index()]--;
}

port_transport* port_transport::of(const gr::block& block)
{
    const std::lock_guard lock(live().mutex);
    const auto found = live().transports.find(&block);
    return found == live().transports.end() ? nullptr : found->second;
}

std::size_t port_transport::blocks_on_device() const
{
    const std::lock_guard lock(live().mutex);
    return live().blocks_by_device[d_device.index()];
}

void port_transport::request_buffers(int inputs, int outputs)
{
    d_prepared = false;
    if (inputs + outputs == 0)
        return;
    ask_for_large_buffers(inputs, outputs);
    // Some stock blocks misbehave on a first call that is shorter than a stock writer's.
    const std::size_t item_bytes = scheduler::widest_item(*d_block.output_signature(), outputs);
    d_pacer.allow(outputs ? scheduler::items_for_writer(item_bytes, -1, -1) / 2 : 0);
}

void port_transport::start()
{
    for (auto* count :
         {&d_traffic.calls, &d_traffic.input_items, &d_traffic.output_items,
          &d_traffic.uploaded_bytes, &d_traffic.downloaded_bytes, &d_traffic.busy_nanoseconds})
        *count = 0;
    prepare_flowgraph();
    open_ports();
}

void port_transport::stop()
{
    d_useful_call = 1;
    request_room(0);
}

void port_transport::request_room(std::size_t needed_input_items)
{
    const std::size_t step = d_block.output_multiple(), call = std::max(step, d_useful_call);
    item_counts wanted{std::max(needed_input_items, scheduler::items_for_reader(d_block, call)),
                       std::max(2 * call, scheduler::items_for_calls_of(d_block))};
    if (call == step && wanted.ninput_items == scheduler::items_for_reader(d_block, step))
        wanted = {};
    if (wanted.ninput_items == d_requested.ninput_items &&
        wanted.noutput_items == d_requested.noutput_items)
        return;
    d_requested = wanted;
    const auto request = [](const auto& buffer, const gr::buffer_reader* reader, auto items) {
        if (ring_buffer* ring = as_ring(buffer))
            ring->request(reader, items ? std::optional(fill_request{items}) : std::nullopt);
    };
    for (const auto& reader : scheduler::inputs_of(d_block))
        request(reader->buffer(), reader.get(), wanted.ninput_items);
    for (const auto& buffer : scheduler::outputs_of(d_block))
        request(buffer, nullptr, wanted.noutput_items);
    scheduler::tell_writers(d_block);
}

void port_transport::prepare_flowgraph()
{
    static std::mutex first_come;
    const std::lock_guard lock(first_come);
    if (d_prepared)
        return;
    const auto blocks = scheduler::connected_blocks(d_block);
    std::vector<port_transport*> ours;
    for (const auto& block : blocks)
        if (port_transport* transport = of(*block))
            ours.push_back(transport);
    for (port_transport* transport : ours)
        transport->restore();
    put_rings_in_place(blocks);
    form_islands(blocks);
    bound_delay(blocks);
    for (port_transport* transport : ours)
        transport->d_prepared = true;
}

std::size_t port_transport::call_size(std::size_t offered)
{
    return d_pacer.limit(offered, d_block.output_multiple());
}

std::shared_ptr<void> port_transport::hold_buffers() const
{
    auto buffers =
        std::make_shared<std::vector<gr::buffer_sptr>>(scheduler::outputs_of(d_block));
    for (const auto& reader : scheduler::inputs_of(d_block))
        buffers->push_back(reader->buffer());
    return buffers;
}

item_counts port_transport::run(item_counts items, const gr_vector_const_void_star& inputs,
                                const gr_vector_void_star& outputs)
{
    transfer(items, inputs, outputs);
    items = d_operation.outcome(items);
    d_traffic.calls++;
    d_traffic.input_items += items.ninput_items;
    d_traffic.output_items += items.noutput_items;
    return items;
}

} // namespace gr::cudsp::transport
