// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/buffers/buffer_setup.h"

#include "core/arithmetic.h"
#include "device/card.h"
#include "transport/buffers/buffer_plan.h"
#include "transport/calls/port_transport.h"
#include "transport/graph/rejoins.h"
#include "transport/scheduler.h"

#include <gnuradio/buffer_double_mapped.h>

namespace gr::cudsp::transport
{
namespace
{

/// What all the rings on a sample's way may add to the delay that stock buffers would give.
constexpr std::chrono::duration<double> whole_delay{36e-3};

/// With less, a ring's fill could not grow: a call and two wake-ups can take this long.
constexpr std::chrono::duration<double> least_delay{1e-3};

// A ring's indices must fit an int, whatever its items are.
constexpr double largest_fork_bytes = 2040 << 20;

/// What a radio's samples grow by when they become floats, if they come as int8.
constexpr std::size_t most_widening = 4;

fill_range fill_range_of(gr::block& writer, int output)
{
    if (const port_transport* ours = port_transport::of(writer))
        return ours->fill_range_of(output);
    // GNU Radio has overwritten the user's maximum by now.
    return {stock_buffer_items(writer.output_signature()->sizeof_stream_item(output),
                               writer.min_output_buffer(output), -1)};
}

bool is_stock(const gr::buffer_sptr& buffer)
{
    return dynamic_cast<const gr::buffer_double_mapped*>(buffer.get());
}

bool touches_ours(gr::buffer& buffer)
{
    std::vector<gr::block_sptr> users = scheduler::readers_of(buffer);
    users.push_back(buffer.link());
    return std::any_of(users.begin(), users.end(),
                       [](const auto& user) { return port_transport::of(*user); });
}

/// A GPU block that widens its items has less buffer before it than after it. That would
/// shorten the calls of our sources, which wake many threads for each. So they get as much.
std::size_t items_for_ring(gr::buffer& stock)
{
    const gr::block& writer = *stock.link();
    const std::size_t given = stock.bufsize();
    if (!port_transport::of(writer) || !scheduler::inputs_of(writer).empty())
        return given;
    std::size_t bytes = 0;
    for (const auto& reader : scheduler::readers_of(stock))
        for (const auto& output : scheduler::outputs_of(*reader))
            if (const ring_buffer* ring = as_ring(output); ring && dsp::card_of(ring->where()))
                bytes = std::max(bytes, ring->capacity() * output->get_sizeof_item() /
                                            scheduler::inputs_of(*reader).size());
    bytes = std::min(bytes, largest_default_buffer); // more only leaves the cache
    return std::clamp(bytes / stock.get_sizeof_item(), given, most_widening * given);
}

void enlarge(const gr::buffer_sptr& buffer, int output, double needed_items)
{
    const gr::block_sptr writer = buffer->link();
    const double most_items = largest_fork_bytes / double(buffer->get_sizeof_item());
    if (needed_items >= most_items)
        throw std::runtime_error("the branches that split at " + writer->alias() +
                                 " and meet again need a buffer of 2 GiB or more: use "
                                 "smaller frames, or give each branch a source of its own");
    // Twice the need lets the branches work at the same time.
    const auto items = std::size_t(std::min(2 * needed_items, most_items));
    if (is_stock(buffer) || as_ring(buffer))
        ring_buffer::replace(buffer, items);
    else if (buffer->get_mapping_type() == gr::buffer_mapping_type::double_mapped)
        scheduler::replace(buffer, items,
                           writer->output_signature()->stream_buffer_type(output));
    else
        throw std::runtime_error(
            writer->alias() + " has another module's buffer, which must hold " +
            std::to_string(items) + " items: set its minimum output buffer");
}

/// Between two blocks of one driver, a ring holds no more than the next round takes.
bool adds_delay(const gr::buffer_sptr& buffer, const gr::block& reader)
{
    const port_transport *from = port_transport::of(*buffer->link()),
                         *to = port_transport::of(reader);
    return as_ring(buffer) && !(from && to && from->is_driven() && to->is_driven() &&
                                from->where() == to->where());
}

/// The most rings that add delay on any one way through the flowgraph.
int longest_way(const std::vector<gr::block_sptr>& blocks)
{
    std::unordered_map<const gr::block*, int> rings_before;
    int longest = 1;
    for (const auto& block : scheduler::writers_first(blocks)) {
        int rings = 0;
        for (const auto& input : scheduler::inputs_of(*block))
            rings = std::max(rings, rings_before[input->buffer()->link().get()] +
                                        adds_delay(input->buffer(), *block));
        longest = std::max(longest, rings_before[block.get()] = rings);
    }
    return longest;
}

template <class Visit>
void for_each_output(const std::vector<gr::block_sptr>& blocks, const Visit& visit)
{
    for (const auto& block : blocks) {
        int output = 0;
        for (const auto& buffer : scheduler::outputs_of(*block))
            visit(buffer, output++);
    }
}

} // namespace

std::size_t stock_buffer_items(std::size_t item_bytes, long least_items, long most_items)
{
    const std::size_t items = scheduler::items_for_writer(item_bytes, least_items, most_items);
    return dsp::round_up(std::max<std::size_t>(items, 1),
                         scheduler::items_in_whole_pages(item_bytes));
}

void put_rings_in_place(const std::vector<gr::block_sptr>& blocks)
{
    auto forks = needs_of_rejoins(blocks);
    for_each_output(blocks, [&](const gr::buffer_sptr& buffer, int output) {
        if (double(capacity_of(*buffer)) < forks[buffer])
            enlarge(buffer, output, forks[buffer]);
        else if (is_stock(buffer) && touches_ours(*buffer))
            ring_buffer::replace(buffer, items_for_ring(*buffer));
    });
}

void bound_delay(const std::vector<gr::block_sptr>& blocks)
{
    const auto delay = std::max(least_delay, whole_delay / longest_way(blocks));
    auto forks = needs_of_rejoins(blocks);
    for_each_output(blocks, [&](const gr::buffer_sptr& buffer, int output) {
        if (ring_buffer* ring = as_ring(buffer)) {
            fill_range range = fill_range_of(*buffer->link(), output);
            range.least = std::max(range.least, 2 * std::size_t(forks[buffer]));
            ring->bound_fill(range, delay);
        }
    });
}

} // namespace gr::cudsp::transport
