// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/driver/driven_block.h"

#include "core/arithmetic.h"
#include "transport/scheduler.h"

#include <climits>

namespace gr::cudsp::transport
{
namespace
{

// An input fills to at most so many times a recent call. That lets calls grow quickly, and
// keeps a source from running far ahead of a slower one that it is joined with.
constexpr double growth = 3;

} // namespace

driven_block::driven_block(gr::block& block, const doorbell& driver,
                           const std::unordered_set<const gr::block*>& inside)
    : d_block(block), d_transport(dynamic_cast<gpu_transport&>(*port_transport::of(block))),
      d_thread(block, driver)
{
    for (const auto& reader : scheduler::inputs_of(block)) {
        const bool is_outside = !inside.count(reader->buffer()->link().get());
        d_inputs.push_back({reader, as_ring(reader->buffer()), is_outside});
        d_has_outside_writer = d_has_outside_writer || is_outside;
    }
    for (const auto& buffer : scheduler::outputs_of(block)) {
        const auto readers = scheduler::readers_of(*buffer);
        const bool is_outside =
            std::any_of(readers.begin(), readers.end(),
                        [&](const auto& one) { return !inside.count(one.get()); });
        d_outputs.push_back({buffer, as_ring(buffer), is_outside});
        d_has_outside_reader = d_has_outside_reader || is_outside;
    }
    d_waiting.resize(d_inputs.size());
    d_needed.resize(d_inputs.size());
    d_input_items.resize(d_inputs.size());
    d_output_items.resize(d_outputs.size());
    for (input_port& input : d_inputs) {
        input.requested = {scheduler::items_for_reader(block, block.output_multiple())};
        input.ring->request(input.reader.get(), input.requested);
    }
}

void driven_block::withdraw_requests()
{
    for (const input_port& input : d_inputs)
        input.ring->request(input.reader.get(), std::nullopt);
}

driven_block::output_room driven_block::find_room()
{
    const std::size_t step = d_block.output_multiple();
    const std::size_t least = std::max(d_block.min_noutput_items(), 1);
    output_room room{dsp::round_down(std::size_t{INT_MAX}, step), 0, false};
    for (const output_port& output : d_outputs) {
        const gr::thread::scoped_lock lock(*output.ring->mutex());
        const ring_buffer::fill_state fill = output.ring->fill();
        const std::size_t items = dsp::round_down(fill.room, step);
        room.items = items < least ? 0 : std::min(room.items, items);
        room.is_final = room.is_final || (items < least && output.ring->done());
        if (output.is_outside)
            room.unread_outside = std::max(room.unread_outside, fill.unread);
    }
    return room;
}

void driven_block::request_input()
{
    if (!d_has_begun || d_inputs.empty())
        return;
    // A block that skips items takes more than its rate says.
    const auto [taken, made] = d_last_taking;
    const double per_output = std::max(1 / d_block.relative_rate(),
                                       double(taken) / double(std::max<std::size_t>(made, 1)));
    const double room =
        double(find_room().items) - double(d_owes_outputs ? d_call.items.noutput_items : 0);
    const double wanted = std::max(room, 0.0) * per_output +
                          double(d_is_unsettled ? d_call.items.ninput_items : 0);
    const auto more = std::size_t(std::min(wanted, growth * d_recent_taking));
    const std::size_t least = scheduler::items_for_reader(d_block, d_block.output_multiple());

    bool has_grown = false;
    for (std::size_t port = 0; port < d_inputs.size(); port++) {
        input_port& input = d_inputs[port];
        const fill_request request{std::max<std::size_t>(least, d_needed[port]), more,
                                   input.is_outside};
        if (request == input.requested)
            continue;
        has_grown = has_grown || request.least > input.requested.least ||
                    request.more > input.requested.more;
        input.ring->request(input.reader.get(), input.requested = request);
    }
    if (has_grown && d_has_outside_writer)
        scheduler::tell_writers(d_block);
}

void driven_block::look_at_inputs()
{
    for (std::size_t port = 0; port < d_inputs.size(); port++) {
        input_port& input = d_inputs[port];
        const gr::thread::scoped_lock lock(*input.ring->mutex());
        d_waiting[port] = input.reader->items_available();
        d_input_items[port] = input.reader->read_pointer();
        input.is_done = input.ring->done();
        input.read_before = input.reader->nitems_read();
    }
}

bool driven_block::call(round_notes& notes)
{
    if (d_is_unsettled)
        return false;
    // Inputs first, so that no message is overlooked that was posted before they were written.
    look_at_inputs();
    if (!d_thread.hold())
        return false;
    d_has_begun = true;
    try {
        if (const std::optional<wish> lacking = try_call(notes))
            d_thread.release(*lacking);
    } catch (const std::exception& cause) {
        abort(cause);
    }
    return d_is_unsettled;
}

std::optional<driven_block::wish> driven_block::try_call(round_notes& notes)
{
    const wish more_room = d_has_outside_reader ? wish::room : wish::none;
    const output_room room = find_room();
    if (!room.items)
        return room.is_final ? wish::end : more_room;
    if (const std::optional<wish> lacking = lack_of_input(notes))
        return lacking;

    for (std::size_t port = 0; port < d_outputs.size(); port++)
        d_output_items[port] = d_outputs[port].ring->write_pointer();
    d_call =
        d_transport.operation().work(int(room.items), d_waiting, d_input_items, d_output_items);
    if (d_call.has_ended)
        return wish::end;
    const bool has_taken = move_tags();
    if (!has_taken && !d_call.items.noutput_items) {
        // As the scheduler would poll a source that has nothing to give.
        notes.retry_ms =
            std::min(notes.retry_ms.value_or(UINT_MAX), d_block.blkd_input_timer_value());
        return more_room;
    }

    add_notes(notes, room);
    if (d_call.items.ninput_items) {
        d_last_taking = d_call.items;
        d_recent_taking = std::max(double(d_call.items.ninput_items), 0.75 * d_recent_taking);
    }
    d_is_unsettled = d_owes_outputs = true;
    // The next blocks' kernels land behind this one's, so they can be enqueued at once.
    if (!d_transport.downloads())
        produce();
    return {};
}

std::optional<driven_block::wish> driven_block::lack_of_input(round_notes& notes)
{
    d_transport.operation().find_needs(d_needed);
    std::optional<wish> lacking;
    for (std::size_t port = 0; port < d_inputs.size(); port++) {
        const input_port& input = d_inputs[port];
        if (d_needed[port] <= d_waiting[port])
            continue;
        if (input.is_done)
            return wish::end;
        if (std::size_t(d_needed[port]) > input.requested.least) {
            check_capacity(*input.ring, port, d_needed[port]);
            notes.has_news = true;
        }
        lacking = wish::none;
    }
    return lacking;
}

/// \return whether the call took any input. The block may have consumed an idle one itself.
bool driven_block::move_tags()
{
    bool has_taken = false;
    for (std::size_t port = 0; port < d_inputs.size(); port++) {
        const input_port& input = d_inputs[port];
        const std::uint64_t end = input.reader->nitems_read() + d_call.taken_from(port);
        scheduler::propagate_tags(d_block, port, input.read_before, end);
        has_taken = has_taken || end > input.read_before;
    }
    return has_taken;
}

void driven_block::add_notes(round_notes& notes, const output_room& room)
{
    const auto [taken, made] = d_call.items;
    notes.has_news = true;
    const auto count_entry = [&notes](ring_buffer& ring, std::size_t items) {
        notes.entered_bytes += items * ring.get_sizeof_item();
        notes.most_bytes += ring.capacity() / 2 * ring.get_sizeof_item();
    };
    if (d_inputs.empty()) {
        count_entry(*d_outputs[0].ring, made);
        notes.has_backlog = true;
    }
    for (std::size_t port = 0; port < d_inputs.size(); port++) {
        if (!d_inputs[port].is_outside || !d_call.taken_from(port))
            continue;
        count_entry(*d_inputs[port].ring, taken);
        ring_buffer::fill_state fill = d_inputs[port].ring->locked_fill();
        fill.unread = d_waiting[port]; // without what has come during the call
        notes.has_backlog = notes.has_backlog || fill.is_backlog_for(taken);
    }
    if (d_has_outside_reader && made)
        notes.has_slow_reader =
            notes.has_slow_reader.value_or(false) || room.unread_outside >= 2 * made;
}

bool driven_block::end_round(const shared_event& end)
{
    d_awaited = d_transport.end_round(end);
    if (!d_awaited)
        settle();
    return !d_is_unsettled;
}

void driven_block::settle()
{
    produce();
    for (std::size_t port = 0; port < d_inputs.size(); port++)
        d_inputs[port].reader->update_read_pointer(int(d_call.taken_from(port)));
    if (d_has_outside_writer)
        scheduler::tell_writers(d_block);
    d_awaited = nullptr;
    d_is_unsettled = false;
    d_thread.release(wish::none);
}

void driven_block::produce()
{
    if (!std::exchange(d_owes_outputs, false) || !d_call.items.noutput_items)
        return;
    for (std::size_t port = 0; port < d_outputs.size(); port++) {
        d_outputs[port].ring->post_work(int(d_call.made_on(port)));
        d_outputs[port].ring->update_write_pointer(int(d_call.made_on(port)));
    }
    if (d_has_outside_reader)
        scheduler::tell_readers(d_block);
}

void driven_block::abort(const std::exception& cause)
{
    d_is_unsettled = d_owes_outputs = false;
    d_transport.operation().abort(cause);
    d_thread.release(wish::end);
}

} // namespace gr::cudsp::transport
