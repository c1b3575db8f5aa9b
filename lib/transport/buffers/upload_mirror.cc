// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/buffers/upload_mirror.h"

#include "core/arithmetic.h"
#include "transport/buffers/ring_buffer.h"

namespace gr::cudsp::transport
{

upload_mirror::upload_mirror(const gr::buffer_sptr& buffer, const dsp::device& where)
    : d_buffer(buffer), d_item_bytes(std::int64_t(buffer->get_sizeof_item())),
      d_bytes(dsp::round_up(std::int64_t(capacity_of(*buffer)) * d_item_bytes,
                            dsp::card_of(where)->page_bytes())),
      d_memory(where.hold(dsp::card_of(where)->map_twice(d_bytes), d_bytes))
{
    // Other modules' buffers are not ours to pin.
    if (ring_buffer* ring = as_ring(buffer))
        d_pin = ring->pin(where);
}

char* upload_mirror::address(std::int64_t item) const
{
    return static_cast<char*>(d_memory.get()) +
           (item * d_item_bytes % d_bytes + d_bytes) % d_bytes;
}

std::size_t upload_mirror::fetch(const void* host, std::int64_t first, std::int64_t end,
                                 dsp::copy_batch& copies)
{
    const std::int64_t missing = std::max(first, d_end);
    if (missing >= end)
        return 0;
    const std::size_t bytes = (end - missing) * d_item_bytes;
    copies.add(address(missing),
               static_cast<const char*>(host) + (missing - first) * d_item_bytes, bytes);
    d_end = end;
    return bytes;
}

void upload_mirror::note_reader(const shared_event& done, std::int64_t first)
{
    while (!d_readers.empty() && d_readers.front().done.expired())
        d_readers.pop_front();
    d_readers.push_back({done, first});
}

void upload_mirror::take_overtaken_readers(std::vector<shared_event>& events)
{
    const auto is_taken = [&](const reader& one) {
        const shared_event done = one.done.lock();
        if (done && (d_end - one.first) * d_item_bytes <= d_bytes)
            return false;
        if (done && std::find(events.begin(), events.end(), done) == events.end())
            events.push_back(done);
        return true;
    };
    d_readers.erase(std::remove_if(d_readers.begin(), d_readers.end(), is_taken),
                    d_readers.end());
}

} // namespace gr::cudsp::transport
