// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/network/payload_writer.h"

#include "core/arithmetic.h"
#include "core/parallel_for.h"
#include "dsp/packing/packed_iq.h"

#include <cstring>

namespace gr::cudsp
{
namespace
{

constexpr std::size_t staging_bytes = 4 << 20;

/// One core may copy little more than the 4 GB/s of 1 GS/s. Calls grow this large only if the
/// stream is about as fast, or the source is behind.
constexpr std::size_t bytes_for_a_thread = 1 << 20, pieces_for_a_thread = 4;

} // namespace

payload_writer::payload_writer(const dsp::device& where, std::size_t item_bytes)
    : d_queue{where}, d_card(dsp::card_of(where)), d_item_bytes(item_bytes)
{
    if (!d_card)
        return;
    for (staging_buffer& buffer : d_buffers)
        buffer = {dsp::allocate_pinned(where, staging_bytes), d_card->make_event()};
    d_packed = {where, staging_bytes};
}

void payload_writer::reset()
{
    d_done = 0;
    d_staged = {};
    d_copies.clear();
}

void payload_writer::write(std::deque<io::payload>& payloads, std::size_t count, void* output,
                           dsp::stream_handle stream)
{
    d_queue.stream = stream;
    d_output = static_cast<std::uint8_t*>(output);
    auto next = payloads.begin();
    while (count) {
        const run items{next->bytes(), d_done, std::min(count, next->items - d_done),
                        next->bits};
        if (d_card && items.bytes && items.bits) {
            stage(items);
        } else {
            upload();
            put(items);
        }
        count -= items.count;
        d_done += items.count;
        if (d_done == next->items) {
            d_done = 0;
            ++next;
        }
    }
    upload();
    make_copies();
    payloads.erase(payloads.begin(), next);
}

void payload_writer::put(const run& items)
{
    const std::size_t bytes = items.count * d_item_bytes;
    if (!items.bytes)
        dsp::zero(d_queue.where, d_output, bytes, d_queue.stream);
    else if (items.bits)
        dsp::unpack_iq{items.bytes, items.first, items.count, items.bits,
                       reinterpret_cast<dsp::cf32*>(d_output)}
            .enqueue(d_queue);
    else
        d_copies.push_back({d_output, items.bytes + items.first * d_item_bytes, bytes});
    d_output += bytes;
}

void payload_writer::stage(run items)
{
    // Any four samples fill whole bytes, so the copy starts at most three too early.
    items.bytes += items.first / 4 * items.bits;
    items.first %= 4;
    const std::size_t bytes = dsp::packed_bytes(items.first + items.count, items.bits);

    const bool fits = d_used + bytes <= staging_bytes;
    const bool ends_within_a_byte = (d_staged.first + d_staged.count) * d_staged.bits % 4;
    if (!fits || items.first || items.bits != d_staged.bits || ends_within_a_byte)
        upload();
    if (!fits) {
        d_card->record(d_buffers[d_buffer].uploaded.get(), d_queue.stream);
        d_buffer = (d_buffer + 1) % d_buffers.size();
        d_card->wait_for(d_buffers[d_buffer].uploaded.get(), {});
        d_used = 0;
    }
    std::uint8_t* place = static_cast<std::uint8_t*>(d_buffers[d_buffer].memory.get()) + d_used;
    d_copies.push_back({place, items.bytes, bytes});
    d_used += bytes;
    if (!d_staged.count)
        d_staged = {place, items.first, 0, items.bits};
    d_staged.count += items.count;
}

void payload_writer::upload()
{
    run items = std::exchange(d_staged, {});
    if (!items.count)
        return;
    make_copies();
    dsp::copy(d_queue.where, d_packed.data(), items.bytes,
              dsp::packed_bytes(items.first + items.count, items.bits), d_queue.stream);
    items.bytes = d_packed.data();
    put(items);
}

void payload_writer::make_copies()
{
    std::size_t bytes = 0;
    for (const pending_copy& one : d_copies)
        bytes += one.bytes;
    const std::size_t threads = dsp::ceil_div(bytes, bytes_for_a_thread),
                      pieces = threads * pieces_for_a_thread, count = d_copies.size();
    dsp::parallel_for(pieces, dsp::threads_for_copying(threads), [&](std::size_t piece) {
        for (std::size_t i = piece * count / pieces; i < (piece + 1) * count / pieces; i++)
            std::memcpy(d_copies[i].to, d_copies[i].from, d_copies[i].bytes);
    });
    d_copies.clear();
}

} // namespace gr::cudsp
