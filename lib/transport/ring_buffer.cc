// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/ring_buffer.h"

#include "device/card.h"
#include "transport/mirrored_pages.h"
#include "transport/port_transport.h"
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
    try {
        return gr::buffer_sptr(new ring_buffer(items, item_bytes, readers_lcm, readers_multiple,
                                               writer, port_transport::of(*writer)->where()));
    } catch (const std::runtime_error& failure) {
        throw std::runtime_error(writer->alias() + ": " + failure.what());
    }
}

ring_buffer::ring_buffer(int items, std::size_t item_bytes, std::uint64_t readers_lcm,
                         std::uint32_t readers_multiple, const gr::block_sptr& writer,
                         const dsp::device& where)
    : buffer(gr::buffer_mapping_type::double_mapped, items, item_bytes, readers_lcm,
             readers_multiple, writer),
      d_writer(*port_transport::of(*writer)), d_device(where),
      d_geometry(items, item_bytes,
                 dsp::card_of(where) ? dsp::card_of(where)->page_bytes() : getpagesize()),
      d_host_view(map_host_twice(d_geometry.bytes()))
{
    if (dsp::card* card = dsp::card_of(where))
        d_device_view = where.hold(card->map_twice(d_geometry.bytes()), d_geometry.bytes());
    d_base = d_host_view.get();
    d_bufsize = d_geometry.period();
}

void ring_buffer::bound_fill(std::size_t least_items, std::size_t most_items,
                             double delay_share)
{
    d_delay_share = delay_share;
    d_least_fill = least_items;
    d_most_fill = most_items;
    d_meter = consumption_meter(consumption_meter::clock::now());
}

void ring_buffer::find_readers()
{
    d_has_host_reader = std::any_of(d_readers.begin(), d_readers.end(), [this](auto* reader) {
        const auto* ours = port_transport::of(*reader->link());
        return !ours || ours->where() != d_device;
    });
    if (d_has_host_reader && !d_pin)
        d_pin = dsp::card_of(d_device)->pin(d_base, 2 * d_geometry.bytes());
}

char* ring_buffer::on_device(const void* host) const
{
    return static_cast<char*>(d_device_view.get()) + (static_cast<const char*>(host) - d_base);
}

// The scheduler holds the buffer's mutex here.
int ring_buffer::space_available()
{
    std::size_t fill = 0;
    std::uint64_t consumed = d_abs_write_offset;
    for (gr::buffer_reader* reader : d_readers) {
        fill = std::max<std::size_t>(fill, reader->items_available());
        consumed = std::min(consumed, reader->nitems_read());
    }
    drop_old_tags(consumed);
    const std::size_t limit = fill_limit(consumed, fill);
    return limit > fill ? static_cast<int>(limit - fill) : 0;
}

// The scheduler asks this of a full buffer, just before the writer would sleep.
bool ring_buffer::output_blkd_cb_ready(int)
{
    d_writer.linger(scheduler::output_news(*link()));
    return false;
}

// Never below what GNU Radio would have given the edge: a graph that splits and rejoins relies
// on that much, and a blocked writer has no timeout.
std::size_t ring_buffer::fill_limit(std::uint64_t consumed, std::size_t fill)
{
    const auto timely =
        std::size_t(d_delay_share * d_meter.update(consumption_meter::clock::now(), consumed));
    std::size_t limit = std::min({timely, d_most_fill, capacity()});
    // Topping up would split calls for good, and each costs a launch.
    if (d_device_view && !d_has_host_reader && fill > limit / 2)
        limit = 0;
    limit = std::max({limit, d_least_fill, d_reserved});
    // Worked out afresh, because a stock block may change its history while it runs.
    for (gr::buffer_reader* reader : d_readers) {
        const gr::block_sptr block = reader->link();
        limit = std::max(limit, scheduler::items_for_reader(*block, block->output_multiple()));
    }
    return std::min(limit, capacity());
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

} // namespace gr::cudsp::transport
