// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/operation/array_runner.h"

#include "core/arithmetic.h"
#include "dsp/gather/row_copy.h"

namespace gr::cudsp::dsp
{
namespace
{

/// More items than any array has, and few enough to be multiplied by a rate.
constexpr std::size_t unlimited = std::size_t{1} << 36;

} // namespace

array_runner::array_runner(operation& inner)
    : d_operation(inner), d_layout(inner.layout()),
      d_step(d_layout.step.value_or(item_counts{1, 1}).ninput_items * d_layout.inputs.vlen),
      d_past((d_layout.history - 1) * d_layout.inputs.vlen),
      d_room(round_up(d_past, d_step) + d_step)
{
}

std::size_t array_runner::outputs_for(std::size_t count)
{
    const std::size_t items = round_down(d_held + count, d_step) / d_layout.inputs.vlen;
    return items ? d_operation.plan({items, unlimited}).noutput_items * d_layout.outputs.vlen
                 : 0;
}

std::size_t array_runner::run(const void* input, std::size_t ports, std::size_t count,
                              void* output, stream_handle stream)
{
    d_operation.use_stream(d_stream = stream);
    const std::size_t connected = d_layout.inputs.most ? ports : 0;
    if ((d_held || d_past) && d_kept.size() && connected != d_inputs.size())
        throw std::invalid_argument("the number of inputs has changed within a stream");
    d_inputs.resize(connected);
    d_outputs.resize(d_layout.outputs.most);
    d_output = static_cast<char*>(output);
    d_output_items = outputs_for(count) / d_layout.outputs.vlen;
    d_made_items = 0;

    // What was kept is joined with enough new samples that the rest can be read in place.
    const rows given{static_cast<const char*>(input), count};
    std::size_t taken = 0;
    if (d_held || d_past) {
        taken = std::min(count, d_room - d_held);
        keep(d_kept, d_past + d_held, given, 0, taken);
        const std::size_t joined = d_held + taken, whole = round_down(joined, d_step);
        process(kept(), d_past, whole);
        d_held = joined - whole;
        if (taken == count && whole && d_past) {
            keep(d_spare, 0, kept(), whole, d_past + d_held);
            std::swap(d_kept, d_spare);
        }
    }
    if (taken < count) {
        d_held = (count - taken) % d_step;
        process(given, taken, count - taken - d_held);
        keep(d_kept, 0, given, count - d_held - d_past, d_past + d_held);
    }
    return d_made_items * d_layout.outputs.vlen;
}

void array_runner::reset(stream_handle stream)
{
    d_operation.use_stream(stream);
    d_operation.reset();
    if (d_past && d_kept.size())
        zero(d_operation.where(), d_kept.data(), d_kept.size(), stream);
    d_held = 0;
    d_next_item = 0;
}

void array_runner::keep(array<char>& to, std::size_t place, rows from, std::size_t start,
                        std::size_t count)
{
    if (!count)
        return;
    const std::size_t bytes = d_layout.inputs.sample.bytes, length = d_past + d_room;
    const std::size_t row_count = d_layout.streams * d_inputs.size();
    if (to.size() < row_count * length * bytes)
        to = {d_operation.where(), row_count * length * bytes};
    row_copy{to.data() + place * bytes, length * bytes, from.first + start * bytes,
             from.length * bytes,       count * bytes,  row_count}
        .enqueue({d_operation.where(), d_stream});
}

void array_runner::process(rows from, std::size_t start, std::size_t count)
{
    const port_list &in = d_layout.inputs, &out = d_layout.outputs;
    const std::size_t calls = calls_for(std::max(count, d_output_items * out.vlen));
    const std::size_t most = round_up(ceil_div(count, calls), d_step);
    while (count) {
        const item_counts next = d_operation.plan({std::min(count, most) / in.vlen, unlimited});
        if (!next.ninput_items || d_made_items + next.noutput_items > d_output_items)
            throw std::logic_error("an operation's plan() does not suit arrays");
        for (std::size_t port = 0; port < d_inputs.size(); port++)
            d_inputs[port] =
                from.first + (port * from.length + start - d_past) * in.sample.bytes;
        for (std::size_t port = 0; port < d_outputs.size(); port++)
            d_outputs[port] =
                d_output + (port * d_output_items + d_made_items) * out.item_bytes();
        const call piece{next,
                         d_inputs.data(),
                         d_inputs.size(),
                         d_outputs.data(),
                         d_outputs.size(),
                         d_next_item,
                         d_stream,
                         {in.vlen, d_inputs.size() * from.length},
                         {out.vlen, d_outputs.size() * d_output_items * out.vlen}};
        const item_counts done = d_operation.settle(d_operation.process(piece), d_stream);
        start += done.ninput_items * in.vlen;
        count -= done.ninput_items * in.vlen;
        d_made_items += done.noutput_items;
        d_next_item += done.noutput_items;
    }
}

} // namespace gr::cudsp::dsp
