// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/buffers/buffer_request.h"

#include "core/arithmetic.h"
#include "transport/scheduler.h"

#include <climits>
#include <utility>

namespace gr::cudsp::transport
{

void buffer_request::raise_multiple(int inputs, int outputs, std::size_t share_bytes,
                                    bool keeps_own_thread)
{
    // Still raised means that the last start failed in some other block.
    restore();
    d_user = {d_block.output_multiple(), {}, {}, {}};
    if (d_block.is_set_max_noutput_items())
        d_user.max_noutput_items = d_block.max_noutput_items();
    std::size_t most = d_user.max_noutput_items.value_or(INT_MAX);
    for (int port = 0; port < outputs; port++) {
        d_block.expand_minmax_buffer(port);
        d_user.min_buffer.push_back(d_block.min_output_buffer(port));
        d_user.max_buffer.push_back(d_block.max_output_buffer(port));
        most = std::min(most, most_items(port) / 2);
    }

    const block_shape shape{std::size_t(inputs),
                            std::size_t(outputs),
                            scheduler::widest_item(*d_block.input_signature(), inputs),
                            scheduler::widest_item(*d_block.output_signature(), outputs),
                            d_block.relative_rate(),
                            step(),
                            most};
    const std::size_t factor = keeps_own_thread && !users_buffer_bytes() ? 2 : 1;
    d_plan = plan_buffers(shape, factor * buffer_bytes(shape, share_bytes));
    d_is_raised = true;
    d_block.set_output_multiple(static_cast<int>(d_plan.multiple));
    d_block.set_max_noutput_items(static_cast<int>(d_plan.inner_call_items));
    for (int port = 0; port < outputs; port++) {
        // The scheduler rounds the minimum down to the multiple. The ring applies the maximum.
        const std::size_t least = std::max(stock_items(port), 2 * d_plan.multiple);
        d_block.set_min_output_buffer(port, long(dsp::round_up(least, d_plan.multiple)));
        d_block.set_max_output_buffer(port, -1);
    }
}

void buffer_request::restore()
{
    if (!std::exchange(d_is_raised, false))
        return;
    d_block.set_output_multiple(d_user.multiple);
    if (d_user.max_noutput_items)
        d_block.set_max_noutput_items(*d_user.max_noutput_items);
    else
        d_block.unset_max_noutput_items();
    for (std::size_t port = 0; port < d_user.max_buffer.size(); port++) {
        d_block.set_min_output_buffer(static_cast<int>(port), d_user.min_buffer[port]);
        d_block.set_max_output_buffer(static_cast<int>(port), d_user.max_buffer[port]);
    }
}

std::size_t buffer_request::step() const
{
    return d_is_raised ? d_user.multiple : d_block.output_multiple();
}

std::size_t buffer_request::stock_items(int port) const
{
    const std::size_t item_bytes = d_block.output_signature()->sizeof_stream_item(port);
    const std::size_t items = scheduler::items_for_writer(item_bytes, d_user.min_buffer[port],
                                                          d_user.max_buffer[port]);

    // Stock buffers also round up to whole pages. For odd rows that can be gigabytes, which
    // nobody relies on, so it counts only as far as the usual cap.
    const std::size_t page_items =
        std::min(scheduler::items_in_whole_pages(item_bytes),
                 users_buffer_bytes().value_or(largest_default_buffer) / 2 / item_bytes);
    return std::max({items, page_items, 2 * step()});
}

std::size_t buffer_request::most_items(int port) const
{
    return d_user.max_buffer[port] > 0 ? d_user.max_buffer[port] : INT_MAX;
}

} // namespace gr::cudsp::transport
