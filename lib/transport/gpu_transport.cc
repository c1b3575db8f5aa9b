// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/gpu_transport.h"

#include "core/arithmetic.h"
#include "core/environment.h"
#include "transport/batch_plan.h"
#include "transport/scheduler.h"

#include <gnuradio/block_detail.h>

namespace gr::cudsp::transport
{
namespace
{

// The first upload and the last download overlap with nothing, which argues for many slices;
// each copy costs a few microseconds besides its bytes, which argues for few.
constexpr std::size_t most_slices = 8;

// Uploading so many of the next call's takes longer than a last slice and the scheduler do.
constexpr std::size_t slices_ahead = 2;

// Calls and slices end on multiples of this many steps, so kernels see aligned addresses.
constexpr std::size_t aligned_steps = 64;

// The card has another batch to do meanwhile, so sleeping costs little.
constexpr std::chrono::microseconds spin_while_ahead{100};

// With less, a ring's fill could not grow: one round of a long chain's calls takes this long.
constexpr double least_delay_share = 0.05;

} // namespace

gpu_transport::gpu_transport(gr::block& block, endpoint& operation, const dsp::device& where)
    : port_transport(block, operation, where), d_card(*dsp::card_of(where)), d_request(block),
      d_own_stream(d_card.make_stream()), d_compute(d_own_stream),
      d_uploaded(d_card.make_event()), d_computed(d_card.make_event()), d_batches(d_card),
      d_timer(d_card)
{
}

void gpu_transport::inflate(int inputs, int outputs)
{
    const auto [total_bytes, free_bytes] = d_card.memory();
    d_request.inflate(inputs, outputs,
                      card_budget(total_bytes, free_bytes) / blocks_on_device());
}

void gpu_transport::open_ports()
{
    if (d_compute != d_island->compute)
        d_card.wait(d_compute.get()); // for what setters have enqueued
    d_compute = d_island->compute;
    d_timer.restart();
    d_lingerer.restart(d_island->recent);
    d_waits_for_every_call = dsp::is_switched_on("CUDSP_SYNC");

    d_outputs.clear();
    d_download_item_bytes = 0;
    for (const auto& buffer : scheduler::outputs_of(d_block)) {
        const int port = int(d_outputs.size());
        ring_buffer& ring = *d_outputs.emplace_back(&dynamic_cast<ring_buffer&>(*buffer));
        ring.bound_fill(d_request.stock_items(port), d_request.most_items(port),
                        std::max(least_delay_share, 1.0 / double(d_island->depth)));
        ring.find_readers();
        if (ring.has_host_reader())
            d_download_item_bytes = std::max(d_download_item_bytes, ring.get_sizeof_item());
        if (ring.has_host_reader() && !ring.is_pinned())
            warn_unpinned();
    }

    d_inputs.clear();
    d_upload_item_bytes = 0;
    for (const auto& reader : scheduler::inputs_of(d_block)) {
        const input_port& port = d_inputs.emplace_back(open_input(*reader));
        if (port.mirror)
            d_upload_item_bytes = std::max(d_upload_item_bytes, port.item_bytes);
    }
    d_device_inputs.resize(d_inputs.size());
    d_device_outputs.resize(d_outputs.size());
}

gpu_transport::input_port gpu_transport::open_input(gr::buffer_reader& reader)
{
    const gr::buffer_sptr buffer = reader.buffer();
    const auto* ring = dynamic_cast<const ring_buffer*>(buffer.get());
    if (ring && ring->where() == d_device)
        return {buffer->get_sizeof_item(), ring, nullptr, 0};

    const std::lock_guard lock(d_island->mutex);
    // A block that skips items would leave gaps in a mirror that others read.
    std::weak_ptr<upload_mirror> unshared;
    auto& known = d_operation.chosen_route() ? unshared : d_island->mirrors[buffer.get()];
    std::shared_ptr<upload_mirror> mirror = known.lock();
    if (!mirror) {
        known = mirror = std::make_shared<upload_mirror>(buffer, d_device);
        if (!mirror->is_pinned())
            warn_unpinned();
    }
    // Nothing is written yet, so what is available is the history before item 0.
    return {buffer->get_sizeof_item(), nullptr, mirror,
            -reader.items_available() - std::int64_t(reader.nitems_read())};
}

std::shared_ptr<void> gpu_transport::hold_buffers() const
{
    return std::make_shared<std::pair<std::shared_ptr<void>, std::vector<input_port>>>(
        port_transport::hold_buffers(), d_inputs);
}

void gpu_transport::warn_unpinned()
{
    gr::logger(d_block.alias())
        .warn("could not pin a buffer; copies to and from it are slower");
}

void gpu_transport::stop()
{
    const auto inputs = std::exchange(d_inputs, {}); // released last, whatever happens
    d_outputs.clear();
    if (d_island) {
        const auto turn = d_island->take_turn();
        d_island->catch_up();
    }
    d_card.wait(d_compute.get());
    take_timing();
}

std::size_t gpu_transport::call_size(std::size_t offered)
{
    if (d_upload_item_bytes || d_download_item_bytes)
        offered = std::min(offered, d_request.copying_call_items());
    const std::size_t paced = port_transport::call_size(offered);
    d_paced = paced < offered;
    // The remainder waits for the next call, which only a large call can afford.
    const std::size_t step = d_block.output_multiple(), unit = aligned_steps * step;
    if (paced < 1024 * unit)
        return paced;
    return paced - dsp::round_down((d_traffic.output_items + paced) % unit, step);
}

void gpu_transport::transfer(item_counts items, const gr_vector_const_void_star& inputs,
                             const gr_vector_void_star& outputs)
try {
    // A fault shows to whoever asks next, so only calls in single file can name the culprit.
    static std::mutex single_file;
    std::unique_lock turn(single_file, std::defer_lock);
    if (d_waits_for_every_call)
        turn.lock();

    for (std::size_t port = 0; port < d_inputs.size(); port++)
        d_inputs[port].next_item =
            d_inputs[port].first_item + std::int64_t(d_block.nitems_read(port));

    const dsp::device_scope current(d_device);
    const bool wants_timing = d_paced || d_batches.is_in_doubt();
    const bool waits_for_end = d_download_item_bytes || d_waits_for_every_call;
    const shared_event end =
        d_batches.add(items.noutput_items, waits_for_end || d_upload_item_bytes, d_pacer);
    if (end && !waits_for_end && !d_card.is_done(end.get()))
        wait_long(end, spin_while_ahead);

    enqueue(items, inputs, outputs, wants_timing, end);

    // A writer may reuse what is consumed, so an upload is waited for too.
    if (waits_for_end || d_is_uploading) {
        const shared_event& awaited = waits_for_end ? end : d_uploaded;
        if (copy_bytes(items) > d_card.efficient_copy_bytes())
            wait_long(awaited, dsp::spin_through_a_call);
        else
            d_card.wait_for(awaited.get(), dsp::spin_through_a_call);
    }
    d_island->recent.last_call = activity::clock::now();
} catch (...) {
    drain();
    throw;
}

void gpu_transport::enqueue(item_counts items, const gr_vector_const_void_star& inputs,
                            const gr_vector_void_star& outputs, bool wants_timing,
                            const shared_event& end)
{
    const auto turn = d_island->take_turn();
    take_timing();
    const bool is_timed = d_timer.takes(wants_timing);
    d_may_postpone = !is_timed && !d_download_item_bytes && !d_waits_for_every_call;
    d_is_uploading = false;
    if (end || is_timed) // so the end of the batch before is recorded before it is waited for
        d_island->catch_up();

    const std::size_t per_slice = slice_items(items);
    const call_streams on = choose_streams(items, per_slice < items.noutput_items);
    const auto slices = [&] { enqueue_slices(items, per_slice, on, inputs, outputs); };
    if (is_timed)
        d_timer.time(stream(), items.noutput_items, slices);
    else
        slices();

    if (end)
        in_order([this, end, on] { d_card.record(end.get(), on.download); });
    if (per_slice < items.noutput_items && d_upload_item_bytes)
        upload_ahead(items, per_slice, inputs, on.upload);
    for (const input_port& port : d_inputs)
        if (port.mirror && !d_download_item_bytes)
            port.mirror->note_reader(end, port.next_item);
}

template <class Action>
void gpu_transport::in_order(const Action& action)
{
    if (d_island->postponed.empty())
        action();
    else
        d_island->postponed.emplace_back(action);
}

void gpu_transport::wait_long(const shared_event& event, std::chrono::microseconds spin)
{
    d_island->recent.waiting_for_card++;
    const std::shared_ptr<activity> until_done(&d_island->recent, [](activity* recent) {
        recent->last_call = activity::clock::now();
        recent->waiting_for_card--;
    });
    d_card.wait_for(event.get(), spin);
}

std::size_t gpu_transport::copy_bytes(item_counts items) const
{
    return std::max(items.ninput_items * d_upload_item_bytes,
                    items.noutput_items * d_download_item_bytes);
}

std::size_t gpu_transport::slice_items(item_counts items) const
{
    const std::size_t slices =
        std::min(most_slices, dsp::ceil_div(copy_bytes(items), d_card.efficient_copy_bytes()));
    // With no download to wait for, the kernel overlaps with the next call's upload.
    if (slices < 2 || !d_download_item_bytes || keeps_calls_whole)
        return items.noutput_items;
    const std::size_t even = dsp::ceil_div(items.noutput_items, slices);
    const std::size_t step = d_block.output_multiple(), unit = aligned_steps * step;
    return dsp::round_up(even, even >= 8 * unit ? unit : step);
}

// A small copy is quicker in line than the hand-over between two streams.
gpu_transport::call_streams gpu_transport::choose_streams(item_counts items, bool sliced)
{
    const auto made = [this](std::shared_ptr<CUstream_st>& copy_stream) {
        return (copy_stream ? copy_stream : copy_stream = d_card.make_stream()).get();
    };
    call_streams on{stream(), sliced ? made(d_download) : stream()};
    const std::size_t upload_bytes = items.ninput_items * d_upload_item_bytes;
    if (upload_bytes && (sliced || upload_bytes > d_card.efficient_copy_bytes()))
        on.upload = made(d_island->upload);
    return on;
}

void gpu_transport::enqueue_slices(item_counts items, std::size_t per_slice, call_streams on,
                                   const gr_vector_const_void_star& inputs,
                                   const gr_vector_void_star& outputs)
{
    item_counts done;
    do {
        item_counts piece{items.ninput_items - done.ninput_items,
                          items.noutput_items - done.noutput_items};
        if (piece.noutput_items > per_slice)
            if (const item_counts part = d_operation.plan({piece.ninput_items, per_slice});
                part.noutput_items)
                piece = part;

        upload(done.ninput_items, piece.ninput_items, inputs, on.upload);
        for (std::size_t port = 0; port < d_outputs.size(); port++)
            d_device_outputs[port] =
                !outputs[port] ? nullptr
                               : d_outputs[port]->on_device(outputs[port]) +
                                     done.noutput_items * d_outputs[port]->get_sizeof_item();
        process(piece);
        download(done.noutput_items, piece.noutput_items, outputs, on.download);
        done.ninput_items += piece.ninput_items;
        done.noutput_items += piece.noutput_items;
    } while (done.noutput_items < items.noutput_items);
}

void gpu_transport::upload(std::size_t first, std::size_t count,
                           const gr_vector_const_void_star& inputs, dsp::stream_handle on)
{
    for (std::size_t port = 0; port < d_inputs.size(); port++) {
        const input_port& input = d_inputs[port];
        d_device_inputs[port] =
            !inputs[port] ? nullptr
            : input.ring  ? input.ring->on_device(inputs[port]) + first * input.item_bytes
                          : input.mirror->address(input.next_item + std::int64_t(first));
    }
    if (!d_upload_item_bytes)
        return;

    const auto end = std::int64_t(first + count + d_block.history() - 1);
    d_copies.clear();
    d_overtaken.clear();
    for (std::size_t port = 0; port < d_inputs.size(); port++) {
        const input_port& input = d_inputs[port];
        if (!input.mirror || !inputs[port])
            continue;
        d_traffic.uploaded_bytes +=
            input.mirror->fetch(inputs[port], input.next_item, input.next_item + end, d_copies);
        if (on != stream())
            input.mirror->take_overtaken_readers(d_overtaken);
    }
    for (const shared_event& reader : d_overtaken)
        d_card.follow(on, reader.get());
    if (d_copies.to.empty())
        return;
    d_is_uploading = true;
    d_card.copy_all(d_copies, on);
    d_card.record(d_uploaded.get(), on);
    if (on != stream()) // other readers rely on this too
        d_card.follow(stream(), d_uploaded.get());
}

// The bus would else stand idle through the last kernel and download, and until the next call.
void gpu_transport::upload_ahead(item_counts items, std::size_t per_slice,
                                 const gr_vector_const_void_star& inputs, dsp::stream_handle on)
{
    const std::size_t read = items.ninput_items + d_block.history() - 1;
    std::size_t end =
        read + slices_ahead * items.ninput_items * per_slice / items.noutput_items;
    for (std::size_t port = 0; port < d_inputs.size(); port++)
        if (const auto& mirror = d_inputs[port].mirror; mirror && inputs[port])
            end = std::min(end,
                           mirror->is_steady() ? scheduler::items_waiting(d_block, port) : 0);
    if (end > read)
        upload(items.ninput_items, end - read, inputs, on);
}

void gpu_transport::process(item_counts items)
{
    const call piece{items,
                     d_device_inputs.data(),
                     d_inputs.size(),
                     d_device_outputs.data(),
                     d_outputs.size(),
                     0,
                     stream()};
    if (auto launch = d_may_postpone ? d_operation.postpone(piece) : nullptr) {
        d_island->postponed.push_back(std::move(launch));
    } else {
        d_island->catch_up();
        if (d_island->failure)
            std::rethrow_exception(d_island->failure);
        d_operation.process(piece);
    }
    if (!d_device.is_gpu())
        note_accesses(items);
}

// For the simulated card.
void gpu_transport::note_accesses(item_counts items)
{
    const auto note = [this](const void* memory, std::size_t bytes, bool writes) {
        if (memory)
            in_order([=] { d_card.note_access(stream(), memory, bytes, writes); });
    };
    const std::size_t read = items.ninput_items + d_block.history() - 1;
    for (std::size_t port = 0; port < d_inputs.size(); port++)
        note(d_device_inputs[port], read * d_inputs[port].item_bytes, false);
    for (std::size_t port = 0; port < d_outputs.size(); port++)
        note(d_device_outputs[port], items.noutput_items * d_outputs[port]->get_sizeof_item(),
             true);
}

void gpu_transport::download(std::size_t first, std::size_t count,
                             const gr_vector_void_star& outputs, dsp::stream_handle on)
{
    if (on != stream()) {
        d_card.record(d_computed.get(), stream());
        d_card.follow(on, d_computed.get());
    }
    d_copies.clear();
    for (std::size_t port = 0; port < d_outputs.size(); port++) {
        if (!outputs[port] || !d_outputs[port]->has_host_reader())
            continue;
        const std::size_t item_bytes = d_outputs[port]->get_sizeof_item();
        d_copies.add(static_cast<char*>(outputs[port]) + first * item_bytes,
                     d_device_outputs[port], count * item_bytes);
        d_traffic.downloaded_bytes += count * item_bytes;
    }
    d_card.copy_all(d_copies, on);
}

void gpu_transport::take_timing()
{
    if (const auto timing = d_timer.collect()) {
        d_pacer.record(timing->items, timing->took);
        d_traffic.busy_nanoseconds += std::uint64_t(1e9 * timing->took.count()) * timing->calls;
    }
}

// After a failure, no copy may still be using buffers that are about to be released. The
// compute stream has followed the uploads, and stop() waits for it.
void gpu_transport::drain() noexcept
{
    try {
        if (d_download)
            d_card.wait(d_download.get());
    } catch (const std::exception&) {
        // The first failure is the one to report.
    }
}

} // namespace gr::cudsp::transport
