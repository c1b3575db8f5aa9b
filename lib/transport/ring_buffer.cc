// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/ring_buffer.h"

#include "device/runtime.h"
#include "transport/mirrored_pages.h"

#include <gnuradio/block.h>
#include <gnuradio/buffer_reader.h>

namespace gr::cudsp::transport
{
namespace
{

/// The buffer that GNU Radio would give this reader, had it not asked for a large one. It is
/// worked out afresh because a stock block may change its history while it runs.
std::size_t items_needed_by(const gr::block& reader)
{
    const auto* ours = dynamic_cast<const endpoint*>(&reader);
    const double multiple = ours ? double(ours->step()) : reader.output_multiple();
    return static_cast<std::size_t>(2 * (multiple / reader.relative_rate() + reader.history()));
}

} // namespace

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
                                               writer,
                                               dynamic_cast<endpoint&>(*writer).where()));
    } catch (const std::runtime_error& failure) {
        throw std::runtime_error(writer->alias() + ": " + failure.what());
    }
}

ring_buffer::ring_buffer(int items, std::size_t item_bytes, std::uint64_t readers_lcm,
                         std::uint32_t readers_multiple, const gr::block_sptr& writer,
                         const dsp::device& where)
    : buffer(gr::buffer_mapping_type::double_mapped, items, item_bytes, readers_lcm,
             readers_multiple, writer),
      d_device(where), d_geometry(items, item_bytes, dsp::gpu_runtime_of(where).page_bytes()),
      d_host_view(map_host_twice(d_geometry.bytes())),
      d_device_view(dsp::gpu_runtime_of(where).map_twice(d_geometry.bytes()))
{
    d_base = d_host_view.get();
    d_bufsize = d_geometry.period();
}

void ring_buffer::bound_fill(std::size_t least_items, std::size_t most_items)
{
    d_least_fill = least_items;
    d_most_fill = most_items;
    d_meter = consumption_meter(consumption_meter::clock::now());
}

void ring_buffer::find_readers()
{
    d_has_host_reader = std::any_of(d_readers.begin(), d_readers.end(), [this](auto* reader) {
        const auto* ours = dynamic_cast<const endpoint*>(reader->link().get());
        return !ours || ours->where() != d_device;
    });
    if (d_has_host_reader && !d_pin)
        d_pin = dsp::gpu_runtime_of(d_device).pin(d_base, 2 * d_geometry.bytes());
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
    const std::size_t limit = fill_limit(consumed);
    return limit > fill ? static_cast<int>(limit - fill) : 0;
}

// Never below what GNU Radio would have given the edge: a graph that splits and rejoins relies
// on that much, and a blocked writer has no timeout.
std::size_t ring_buffer::fill_limit(std::uint64_t consumed)
{
    const std::size_t timely = d_meter.update(consumption_meter::clock::now(), consumed);
    std::size_t limit = std::max(d_least_fill, std::min(timely, d_most_fill));
    for (gr::buffer_reader* reader : d_readers)
        limit = std::max(limit, items_needed_by(*reader->link()));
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

} // namespace gr::cudsp::transport
