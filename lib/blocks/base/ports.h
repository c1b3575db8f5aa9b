// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>
#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "device/queue.h"
#include "transport/scheduler.h"

#include <gnuradio/block_detail.h>
#include <gnuradio/buffer_reader.h>

namespace gr::cudsp
{

inline std::size_t item_bytes(std::int64_t itemsize, const char* name = "itemsize")
{
    return dsp::check_count(name, itemsize, 1, dsp::limits::row_bytes);
}

inline std::size_t vector_bytes(std::string_view name, std::int64_t vlen,
                                std::size_t sample_bytes)
{
    return dsp::check_vlen(name, vlen, sample_bytes) * sample_bytes;
}

/// For a twin that only moves bytes to or from the host. A wrong name is still refused.
inline dsp::device cpu_whatever(const std::string& device)
{
    [[maybe_unused]] const dsp::device checked(device);
    return dsp::device::cpu();
}

/// From one port to `most`.
inline gr::io_signature::sptr some_ports(std::size_t item_bytes, int most = dsp::limits::ports)
{
    return gr::io_signature::make(1, most, int(item_bytes));
}

inline dsp::queue queue_of(const block_base& block, const call& piece)
{
    return {block.where(), piece.stream};
}

/// Whether the stream on the first input has ended, with at most `left` items not yet taken.
inline bool input_ends_within(const gr::block& block, std::size_t left)
{
    if (!block.detail())
        return false;
    const gr::buffer_reader_sptr input = block.detail()->input(0);
    const gr::thread::scoped_lock lock(*input->mutex());
    return input->done() && std::size_t(input->items_available()) <= left;
}

/// Those on the next `items` of an input.
inline std::vector<tag_t> tags_on(gr::block& block, int input, std::size_t items)
{
    const std::uint64_t first = block.nitems_read(input);
    return transport::scheduler::tags_between(block, input, first, first + items);
}

/// For a block whose items change place as it runs, and whose tag policy is TPP_CUSTOM unless a
/// user has set another. A tag on input item i of this call goes to its output item place(i).
template <class Place>
void forward_tags(gr::block& block, route ports, std::size_t items, const Place& place)
{
    if (block.tag_propagation_policy() != gr::block::TPP_CUSTOM)
        return;
    const std::uint64_t first = block.nitems_read(ports.input);
    for (tag_t& tag : tags_on(block, ports.input, items)) {
        tag.offset = block.nitems_written(ports.output) + place(tag.offset - first);
        block.detail()->add_item_tag(ports.output, tag);
    }
}

} // namespace gr::cudsp
