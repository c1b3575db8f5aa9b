// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/calls/gpu_transport.h"

#include "core/arithmetic.h"
#include "core/environment.h"
#include "transport/buffers/buffer_plan.h"
#include "transport/driver/driver.h"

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

// Timing a call costs as much as three launches. A large island times each block less often.
constexpr std::chrono::milliseconds timing_interval{10};
constexpr std::size_t timings_an_interval = 4;

} // namespace

gpu_transport::gpu_transport(gr::block& block, endpoint& operation, const dsp::device& where)
    : port_transport(block, operation, where), d_card(*dsp::card_of(where)), d_request(block),
      d_compute(d_card.make_stream()), d_uploaded(d_card.make_event()), d_timer(d_card)
{
}

// A block that is no longer connected can still hang on an old buffer, and so get a driver.
// NOLINTNEXTLINE(bugprone-exception-escape): only a mutex that is broken throws here
gpu_transport::~gpu_transport() { leave_driver(); }

void gpu_transport::join(std::shared_ptr<driver> caller, driven_block& self)
{
    leave_driver();
    d_driver = std::move(caller);
    d_driven = &self;
    if (!d_stand_in)
        d_stand_in = gnuradio::make_block_sptr<scheduler::stand_in>(
            std::static_pointer_cast<gr::block>(d_block.to_basic_block()));
    d_stand_in->divert_inputs_to(d_driver->bell().detail());
}

int gpu_transport::park() { return d_driven->thread().park(); }

void gpu_transport::leave_driver()
{
    if (!d_driven)
        return;
    d_driven->thread().restore_tag_policy();
    d_driver->leave(d_driven);
    d_driven = nullptr;
    d_driver = nullptr;
}

void gpu_transport::expect_new_settings()
{
    d_calls_to_time = 3;
    if (d_bell)
        d_bell->ring();
}

fill_range gpu_transport::fill_range_of(int output) const
{
    return {d_request.stock_items(output), d_request.most_items(output)};
}

void gpu_transport::ask_for_large_buffers(int inputs, int outputs)
{
    const auto [total_bytes, free_bytes] = d_card.memory();
    d_request.raise_multiple(inputs, outputs,
                             card_budget(total_bytes, free_bytes) / blocks_on_device(),
                             keeps_own_thread);
}

void gpu_transport::open_ports()
{
    d_card.wait(d_compute.get()); // for what setters have enqueued
    d_compute = d_island->compute;
    d_rounds = d_driver ? &d_driver->rounds() : &d_own_rounds.emplace(d_card, d_island);
    if (d_driver)
        d_bell = d_driver->bell();
    d_timer.restart(timing_interval * dsp::ceil_div(d_island->blocks, timings_an_interval));
    d_waits_for_every_call = dsp::is_switched_on("CUDSP_SYNC");

    d_call.reset();
    d_outputs.clear();
    d_download_item_bytes = 0;
    for (const auto& buffer : scheduler::outputs_of(d_block)) {
        ring_buffer& ring = *d_outputs.emplace_back(as_ring(buffer));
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
    const ring_buffer* ring = as_ring(buffer);
    if (ring && ring->where() == d_device)
        return {buffer->get_sizeof_item(), ring, nullptr};

    const std::lock_guard lock(d_island->mutex);
    // A block that skips items would leave gaps in a mirror that others read.
    std::weak_ptr<upload_mirror> unshared;
    auto& known = d_operation.chosen_route() ? unshared : d_island->mirrors[buffer.get()];
    std::shared_ptr<upload_mirror> mirror = known.lock();
    if (!mirror) {
        known = mirror = std::make_shared<upload_mirror>(buffer, d_device);
        if (ring && !mirror->is_pinned())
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
    d_bell.reset();
    port_transport::stop();
    d_card.wait(d_compute.get()); // it has waited for the uploads
    if (d_download_item_bytes)
        d_card.wait(d_island->download.get());
    d_own_rounds.reset();
    take_timing();
}

std::size_t gpu_transport::call_size(std::size_t offered)
{
    offered = std::min(
        offered, d_request.call_items(d_upload_item_bytes || downloads() || keeps_own_thread));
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
{
    for (std::size_t port = 0; port < d_inputs.size(); port++) {
        input_port& input = d_inputs[port];
        input.next_item = input.first_item + std::int64_t(d_block.nitems_read(port));
        input.on_host = inputs[port];
    }
    const dsp::device_scope current(d_device);
    d_call = plan_copies(items);
    if (d_waits_for_every_call) {
        // A fault shows to whoever asks next, so only calls in single file can name the
        // culprit.
        static std::mutex single_file;
        const std::lock_guard turn(single_file);
        enqueue(outputs);
        d_card.wait(stream());
    } else {
        enqueue(outputs);
    }
    if (is_driven())
        return;
    const shared_event awaited = end_round(d_rounds->end());
    d_rounds->keep_pace();
    if (awaited)
        d_card.wait_for(awaited.get(), dsp::spin_through_a_call);
}

gpu_transport::open_call gpu_transport::plan_copies(item_counts items) const
{
    const std::size_t up = items.ninput_items * d_upload_item_bytes,
                      down = items.noutput_items * d_download_item_bytes;
    const std::size_t slices =
        std::min(most_slices, dsp::ceil_div(std::max(up, down), d_card.efficient_copy_bytes()));
    open_call planned{items, items.noutput_items, stream()};
    // With no download to wait for, the kernel overlaps with the next call's upload.
    if (slices > 1 && downloads() && !keeps_own_thread) {
        const std::size_t even =
            std::max(dsp::ceil_div(items.noutput_items, slices), d_operation.batch_items());
        const std::size_t step = d_block.output_multiple(), unit = aligned_steps * step;
        planned.slice_items = dsp::round_up(even, even >= 8 * unit ? unit : step);
    }
    if (up && (planned.is_sliced() || up > d_card.efficient_copy_bytes()))
        planned.upload_stream = d_island->upload.get();
    return planned;
}

void gpu_transport::enqueue(const gr_vector_void_star& outputs)
{
    const std::size_t items = d_call->items.noutput_items;
    const bool has_new_settings = d_calls_to_time > 0;
    d_calls_to_time -= has_new_settings;
    take_timing();
    d_rounds->count_call(has_new_settings ? gpu_rounds::long_round : d_pacer.time_for(items),
                         d_upload_item_bytes || downloads());
    if (d_timer.takes(d_paced || has_new_settings))
        d_timer.time(stream(), items, [&] { enqueue_slices(outputs); });
    else
        enqueue_slices(outputs);
}

void gpu_transport::enqueue_slices(const gr_vector_void_star& outputs)
{
    const item_counts items = d_call->items;
    item_counts done;
    do {
        item_counts piece{items.ninput_items - done.ninput_items,
                          items.noutput_items - done.noutput_items};
        if (piece.noutput_items > d_call->slice_items)
            if (const item_counts part =
                    d_operation.plan({piece.ninput_items, d_call->slice_items});
                part.noutput_items)
                piece = part;

        upload(done.ninput_items, piece.ninput_items);
        for (std::size_t port = 0; port < d_outputs.size(); port++)
            d_device_outputs[port] =
                !outputs[port] ? nullptr
                               : d_outputs[port]->on_device(outputs[port]) +
                                     done.noutput_items * d_outputs[port]->get_sizeof_item();
        process(piece);
        download(done.noutput_items, piece.noutput_items, outputs);
        done.ninput_items += piece.ninput_items;
        done.noutput_items += piece.noutput_items;
    } while (done.noutput_items < items.noutput_items);
}

shared_event gpu_transport::end_round(const shared_event& end)
{
    if (!d_call)
        return nullptr;
    if (d_upload_item_bytes && d_call->is_sliced())
        upload_ahead();
    const bool is_uploading = std::exchange(d_call, std::nullopt)->is_uploading;
    if (downloads())
        return end;
    if (!d_upload_item_bytes)
        return nullptr;
    // Its items are consumed before its kernels have read them.
    const std::lock_guard lock(d_island->mutex);
    for (const input_port& port : d_inputs)
        if (port.mirror)
            port.mirror->note_reader(end, port.next_item);
    // A writer may reuse what is consumed, so an upload is waited for.
    return is_uploading ? d_uploaded : nullptr;
}

void gpu_transport::upload(std::size_t first, std::size_t count)
{
    for (std::size_t port = 0; port < d_inputs.size(); port++) {
        const input_port& input = d_inputs[port];
        d_device_inputs[port] =
            !input.on_host ? nullptr
            : input.ring   ? input.ring->on_device(input.on_host) + first * input.item_bytes
                           : input.mirror->address(input.next_item + std::int64_t(first));
    }
    if (!d_upload_item_bytes)
        return;

    const dsp::stream_handle on = d_call->upload_stream;
    d_copies.clear();
    const std::lock_guard lock(d_island->mutex);
    for (std::size_t port = 0; port < d_inputs.size(); port++) {
        const input_port& input = d_inputs[port];
        if (!input.mirror || !input.on_host)
            continue;
        const auto end =
            std::int64_t(first + d_operation.offered_on(port, count) + d_block.history() - 1);
        d_traffic.uploaded_bytes += input.mirror->fetch(input.on_host, input.next_item,
                                                        input.next_item + end, d_copies);
        if (on != stream())
            input.mirror->take_overtaken_readers(d_overtaken);
    }
    for (const shared_event& reader : std::exchange(d_overtaken, {}))
        d_card.stream_wait(on, reader.get());
    if (d_copies.to.empty())
        return;
    d_call->is_uploading = true;
    d_card.copy_all(d_copies, on);
    if (on == stream() && downloads())
        return; // the end of the round will do
    d_card.record(d_uploaded.get(), on);
    if (on != stream()) // other readers rely on this too
        d_card.stream_wait(stream(), d_uploaded.get());
}

// The bus would else stand idle through the last kernel and download, and until the next call.
void gpu_transport::upload_ahead()
{
    const item_counts items = d_call->items;
    const std::size_t read = items.ninput_items + d_block.history() - 1;
    std::size_t end =
        read + slices_ahead * items.ninput_items * d_call->slice_items / items.noutput_items;
    // Other modules' buffers, which are never pinned, may move items once work() has returned.
    for (std::size_t port = 0; port < d_inputs.size(); port++)
        if (const auto& mirror = d_inputs[port].mirror; mirror && d_inputs[port].on_host)
            end = std::min(end,
                           mirror->is_pinned() ? scheduler::items_waiting(d_block, port) : 0);
    if (end > read)
        upload(items.ninput_items, end - read);
}

void gpu_transport::process(item_counts items)
{
    d_operation.process({items, d_device_inputs.data(), d_inputs.size(),
                         d_device_outputs.data(), d_outputs.size(), 0, stream()});
    if (d_device.is_gpu())
        return;

    // The simulated GPU checks the order of these accesses.
    const auto note = [this](const void* memory, std::size_t bytes, bool writes) {
        if (memory)
            d_card.note_access(stream(), memory, bytes, writes);
    };
    for (std::size_t port = 0; port < d_inputs.size(); port++) {
        const std::size_t read =
            d_operation.offered_on(port, items.ninput_items) + d_block.history() - 1;
        note(d_device_inputs[port], read * d_inputs[port].item_bytes, false);
    }
    for (std::size_t port = 0; port < d_outputs.size(); port++)
        note(d_device_outputs[port], items.noutput_items * d_outputs[port]->get_sizeof_item(),
             true);
}

void gpu_transport::download(std::size_t first, std::size_t count,
                             const gr_vector_void_star& outputs)
{
    d_copies.clear();
    for (std::size_t port = 0; port < d_outputs.size(); port++) {
        if (!outputs[port] || !d_outputs[port]->has_host_reader())
            continue;
        const std::size_t item_bytes = d_outputs[port]->get_sizeof_item();
        const std::size_t bytes = d_operation.made_on(port, count) * item_bytes;
        d_copies.add(static_cast<char*>(outputs[port]) + first * item_bytes,
                     d_device_outputs[port], bytes);
        d_traffic.downloaded_bytes += bytes;
    }
    if (d_call->is_sliced())
        d_rounds->download_now(d_copies);
    else
        d_rounds->download_later(d_copies);
}

void gpu_transport::take_timing()
{
    if (const auto timing = d_timer.collect()) {
        d_pacer.record(timing->items, timing->took);
        d_traffic.busy_nanoseconds += std::uint64_t(1e9 * timing->took.count()) * timing->calls;
    }
}

} // namespace gr::cudsp::transport
