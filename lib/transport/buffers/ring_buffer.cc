// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/buffers/ring_buffer.h"

#include "device/card.h"
#include "transport/buffers/mirrored_pages.h"
#include "transport/calls/port_transport.h"
#include "transport/scheduler.h"

#include <gnuradio/block.h>
#include <gnuradio/buffer_reader.h>

#include <unistd.h>

namespace gr::cudsp::transport
{

gr::buffer_type ring_buffer::type()
{
    static const gr::buftype<ring_buffer, ring_buffer> instance;
    return instance;
}

gr::buffer_sptr ring_buffer::make_buffer(int items, std::size_t item_bytes,
                                         std::uint64_t readers_lcm,
                                         std::uint32_t readers_multiple,
                                         const gr::block_sptr& writer, const gr::block_sptr&)
{
    const port_transport* ours = port_transport::of(*writer);
    try {
        return gr::buffer_sptr(new ring_buffer(items, item_bytes, readers_lcm, readers_multiple,
                                               writer,
                                               ours ? ours->where() : dsp::device::cpu()));
    } catch (const std::runtime_error& failure) {
        throw std::runtime_error(writer->alias() + ": " + failure.what());
    }
}

// A stock block may be in its start() meanwhile, with a pointer to the old buffer or reader.
void ring_buffer::replace(const gr::buffer_sptr& old, std::size_t items)
{
    std::vector<gr::buffer_reader_sptr> readers;
    for (const auto& block : scheduler::readers_of(*old))
        for (const auto& reader : scheduler::inputs_of(*block))
            if (reader->buffer() == old)
                readers.push_back(reader);
    const gr::buffer_sptr fresh = scheduler::replace(old, items, type());
    as_ring(fresh)->d_replaced = old;
    as_ring(fresh)->d_replaced_readers = std::move(readers);
}

ring_buffer::ring_buffer(int items, std::size_t item_bytes, std::uint64_t readers_lcm,
                         std::uint32_t readers_multiple, const gr::block_sptr& writer,
                         const dsp::device& where)
    : buffer(gr::buffer_mapping_type::double_mapped, items, item_bytes, readers_lcm,
             readers_multiple, writer),
      d_device(where),
      d_geometry(items, item_bytes,
                 dsp::card_of(where) ? dsp::card_of(where)->page_bytes() : getpagesize()),
      d_host_view(map_host_twice(d_geometry.bytes()))
{
    if (dsp::card* card = dsp::card_of(where))
        d_device_view = where.hold(card->map_twice(d_geometry.bytes()), d_geometry.bytes());
    d_has_stock_file_source = writer->name() == "file_source" && !port_transport::of(*writer);
    d_base = d_host_view.get();
    d_bufsize = d_geometry.period();
}

void ring_buffer::bound_fill(fill_range range, std::chrono::duration<double> delay)
{
    d_range = range;
    d_delay = delay;
}

void ring_buffer::request(const gr::buffer_reader* reader, std::optional<fill_request> wanted)
{
    const gr::thread::scoped_lock lock(d_mutex);
    if (wanted)
        d_requests[reader] = *wanted;
    else
        d_requests.erase(reader);
}

void ring_buffer::find_readers()
{
    d_has_host_reader = d_has_stock_reader = false;
    for (const auto& reader : scheduler::readers_of(*this)) {
        const auto* ours = port_transport::of(*reader);
        d_has_stock_reader = d_has_stock_reader || !ours;
        d_has_host_reader = d_has_host_reader || !ours || ours->where() != d_device;
    }
    if (d_has_host_reader && d_device_view)
        d_writers_pin = pin(d_device);
}

std::shared_ptr<void> ring_buffer::pin(const dsp::device& gpu)
{
    const std::lock_guard lock(d_pinning);
    std::shared_ptr<void> pin = d_pin.lock();
    if (!pin)
        d_pin = pin = dsp::card_of(gpu)->pin(d_base, 2 * d_geometry.bytes());
    return pin;
}

char* ring_buffer::on_device(const void* host) const
{
    return static_cast<char*>(d_device_view.get()) + (static_cast<const char*>(host) - d_base);
}

// Worked out afresh each time, because a stock block may change its history while it runs.
fill_request ring_buffer::request_of(const gr::buffer_reader* reader)
{
    if (const auto found = d_requests.find(reader); found != d_requests.end())
        return found->second;
    if (!reader)
        return {scheduler::items_for_calls_of(*link())};
    const gr::block_sptr block = reader->link();
    return {scheduler::items_for_reader(*block, block->output_multiple())};
}

ring_buffer::fill_state ring_buffer::fill()
{
    take_early_tags();
    // Never below what GNU Radio would have given the edge: a graph that splits and rejoins
    // relies on that much, and a blocked writer has no timeout.
    std::size_t least = std::max(d_range.least, request_of(nullptr).least);
    std::uint64_t consumed = d_abs_write_offset;
    for (const gr::buffer_reader* reader : d_readers) {
        least = std::max(least, request_of(reader).least);
        consumed = std::min(consumed, reader->nitems_read());
    }
    drop_old_tags(consumed);
    least = std::min(least, capacity());
    const std::size_t most = std::clamp(d_range.most, least, capacity());
    double rate = d_meter.update(consumption_meter::clock::now(), consumed);
    // A GPU's short calls are slow, and would take long to show what its readers can do.
    if (d_device_view)
        rate = std::max(rate, d_meter.early_rate(4 * least, d_delay));
    const auto timely = std::size_t(d_delay.count() * rate);

    fill_state state{0, most, std::clamp(timely, least, most), timely};
    for (gr::buffer_reader* reader : d_readers) {
        const fill_request wanted = request_of(reader);
        const std::size_t unread = reader->items_available();
        const std::size_t limit =
            std::min(most, std::max(least + wanted.more, wanted.follows_pace ? timely : 0));
        state.unread = std::max(state.unread, unread);
        state.room = std::min(state.room, limit - std::min(limit, unread));
    }
    return state;
}

ring_buffer::fill_state ring_buffer::locked_fill()
{
    const gr::thread::scoped_lock lock(d_mutex);
    return fill();
}

// As in a stock buffer, a writer on the host gets half at a time, so that its readers can work
// on the other half.
int ring_buffer::space_available()
{
    const fill_state state = fill();
    if (d_device_view)
        return int(state.room);
    std::size_t offer = (state.paced_limit + 1) / 2;
    // Stock's File Source fills all that it is offered, however long a pipe takes to bring it.
    if (d_has_stock_file_source) {
        const std::size_t least =
            std::max<std::size_t>(1024, scheduler::items_for_calls_of(*link()));
        offer = std::min(offer, std::max(least, state.timely / 2));
    }
    return int(std::min(state.room, offer));
}

// Some stock blocks, such as agc3_cc, read a few items past their call. A stock buffer has
// older samples there, where a large ring would have zeros, so the last few are repeated.
void ring_buffer::post_work(int items)
{
    constexpr std::size_t repeated_bytes = 1024;
    if (!d_has_stock_reader)
        return;
    const gr::thread::scoped_lock lock(d_mutex);
    std::size_t count = std::min<std::size_t>(items, repeated_bytes / d_sizeof_item);
    for (gr::buffer_reader* reader : d_readers)
        count = std::min(count, capacity() - items - reader->items_available());
    char* end = static_cast<char*>(write_pointer()) + items * d_sizeof_item;
    std::copy_n(end - count * d_sizeof_item, count * d_sizeof_item, end);
}

// Those that the writer added in its start().
void ring_buffer::take_early_tags()
{
    if (!d_replaced)
        return;
    d_item_tags.insert(d_replaced->get_tags_lower_bound(0), d_replaced->get_tags_end());
    d_replaced_readers.clear();
    d_replaced.reset();
}

// As prune_tags(), which keeps bufsize() items' worth: with odd item sizes that is many laps.
// A reader takes its tags after it has consumed their items, so one lap must stay.
void ring_buffer::drop_old_tags(std::uint64_t consumed)
{
    const std::uint64_t kept = capacity() + d_max_reader_delay;
    if (consumed > kept)
        d_item_tags.erase(d_item_tags.begin(), d_item_tags.lower_bound(consumed - kept));
}

gr::io_signature::sptr with_buffers_on(const dsp::device& where,
                                       const gr::io_signature::sptr& stock)
{
    if (!dsp::card_of(where) || !stock->max_streams())
        return stock;
    const std::vector<int> sizes = stock->sizeof_stream_items();
    return gr::io_signature::makev(
        stock->min_streams(), stock->max_streams(), sizes,
        gr::gr_vector_buffer_type(sizes.size(), ring_buffer::type()));
}

std::size_t capacity_of(gr::buffer& buffer)
{
    const auto* ring = dynamic_cast<const ring_buffer*>(&buffer);
    return ring ? ring->capacity() : buffer.bufsize() - 1;
}

void check_capacity(gr::buffer& buffer, std::size_t input, std::size_t needed)
{
    if (capacity_of(buffer) < needed)
        throw std::runtime_error(
            "it takes " + std::to_string(needed) + " items at once, but the buffer of input " +
            std::to_string(input) + " holds " + std::to_string(capacity_of(buffer)) +
            ". unlock() keeps the old buffers: stop and start the flowgraph instead");
}

} // namespace gr::cudsp::transport
