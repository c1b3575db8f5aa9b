// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/scheduler.h"

#include "core/arithmetic.h"

#include <gnuradio/block_detail.h>
#include <gnuradio/prefs.h>

#include <unistd.h>

#include <numeric>
#include <unordered_set>

namespace gr::cudsp::transport::scheduler
{

// buffer_double_mapped::allocate_buffer()
std::size_t items_in_whole_pages(std::size_t item_bytes)
{
    const std::size_t page = sysconf(_SC_PAGESIZE);
    return page / std::gcd(page, item_bytes);
}

// block::allocate_buffer()
std::size_t items_for_writer(std::size_t item_bytes, long least_items, long most_items)
{
    static const long half_bytes =
        gr::prefs::singleton()->get_long("DEFAULT", "buffer_size", 32 << 10);
    const long items = 2 * half_bytes / long(item_bytes);
    return most_items > 0 ? std::min(items, most_items) : std::max(items, least_items);
}

// block::allocate_buffer(), and min_available_space() of block_executor.cc
std::size_t items_for_calls_of(const gr::block& writer)
{
    const std::size_t multiple = writer.output_multiple();
    return 2 * dsp::round_up(std::size_t(std::max(writer.min_noutput_items(), 1)), multiple);
}

// flat_flowgraph::allocate_block_detail()
std::size_t items_for_reader(const gr::block& reader, std::size_t multiple)
{
    return std::size_t(2 * (double(multiple) / reader.relative_rate() + reader.history()));
}

// The size is rounded up to whole pages. With odd item sizes that step is large.
std::size_t multiple_for_reader(std::size_t items, std::size_t item_bytes, double rate)
{
    const std::size_t page_items = items_in_whole_pages(item_bytes);
    const std::size_t half = std::max(dsp::round_down(items, page_items), page_items) / 2;
    return half ? std::size_t(double(half - 1) * rate) : 0;
}

std::size_t widest_item(const gr::io_signature& signature, int ports)
{
    int bytes = 0;
    for (int port = 0; port < ports; port++)
        bytes = std::max(bytes, signature.sizeof_stream_item(port));
    return bytes;
}

std::vector<gr::buffer_reader_sptr> inputs_of(const gr::block& block)
{
    std::vector<gr::buffer_reader_sptr> inputs(block.detail()->ninputs());
    for (std::size_t port = 0; port < inputs.size(); port++)
        inputs[port] = block.detail()->input(port);
    // unlock() leaves a null where it took a last input away.
    inputs.erase(std::find(inputs.begin(), inputs.end(), nullptr), inputs.end());
    return inputs;
}

std::vector<gr::buffer_sptr> outputs_of(const gr::block& block)
{
    std::vector<gr::buffer_sptr> outputs(block.detail()->noutputs());
    for (std::size_t port = 0; port < outputs.size(); port++)
        outputs[port] = block.detail()->output(port);
    return outputs;
}

std::vector<gr::block_sptr> readers_of(gr::buffer& buffer)
{
    std::vector<gr::block_sptr> readers(buffer.nreaders());
    for (std::size_t index = 0; index < readers.size(); index++) {
        readers[index] = buffer.reader(index)->link();
        if (const auto* deputy = dynamic_cast<const stand_in*>(readers[index].get()))
            readers[index] = deputy->reader();
    }
    return readers;
}

std::size_t items_waiting(const gr::block& block, std::size_t port)
{
    const gr::buffer_reader_sptr reader = block.detail()->input(port);
    const gr::thread::scoped_lock lock(*reader->mutex());
    return reader->items_available();
}

std::vector<gr::block_sptr>
connected_blocks(gr::block& block, const std::function<bool(const gr::block&)>& counts)
{
    std::vector<gr::block_sptr> found{
        std::static_pointer_cast<gr::block>(block.to_basic_block())};
    std::unordered_set<const void*> seen{&block};
    const auto add_users = [&](gr::buffer& buffer) {
        if (!seen.insert(&buffer).second)
            return;
        std::vector<gr::block_sptr> users = readers_of(buffer);
        users.push_back(buffer.link());
        for (const auto& user : users)
            if ((!counts || counts(*user)) && seen.insert(user.get()).second)
                found.push_back(user);
    };
    for (std::size_t next = 0; next < found.size(); next++) {
        const gr::block_sptr current = found[next];
        for (const auto& input : inputs_of(*current))
            add_users(*input->buffer());
        for (const auto& output : outputs_of(*current))
            add_users(*output);
    }
    return found;
}

std::vector<gr::block_sptr> writers_first(const std::vector<gr::block_sptr>& blocks)
{
    std::unordered_set<gr::block_sptr> unplaced(blocks.begin(), blocks.end());
    std::vector<gr::block_sptr> sorted;
    const std::function<void(const gr::block_sptr&)> place = [&](const gr::block_sptr& block) {
        if (!unplaced.erase(block))
            return;
        for (const auto& input : inputs_of(*block))
            place(input->buffer()->link());
        sorted.push_back(block);
    };
    std::for_each(blocks.begin(), blocks.end(), place);
    return sorted;
}

stand_in::stand_in(const gr::block_sptr& reader)
    : gr::block("cudsp_stand_in", gr::io_signature::make(0, 0, 0),
                gr::io_signature::make(0, 0, 0)),
      d_reader(reader)
{
}

// tpb_detail::notify_downstream() is the scheduler's only use of a reader's link.
void stand_in::divert_inputs_to(const gr::block_detail_sptr& listener)
{
    struct opened : gr::buffer_reader {
        using gr::buffer_reader::d_link;
    };
    set_detail(listener);
    for (const auto& input : inputs_of(*reader()))
        (*input).*(&opened::d_link) = std::static_pointer_cast<gr::block>(to_basic_block());
}

// tpb_thread_body puts a source that gives nothing to sleep unless it has had news, and ends
// one whose readers have ended only once its buffer is full.
bool stay_awake(gr::block& source)
{
    for (const gr::buffer_sptr& output : outputs_of(source))
        if (const gr::thread::scoped_lock held(*output->mutex()); output->done())
            return false;
    source.detail()->d_tpb.notify_msg();
    return true;
}

void tell_writers(const gr::block& block)
{
    block.detail()->d_tpb.notify_upstream(block.detail().get());
}

void tell_readers(const gr::block& block)
{
    block.detail()->d_tpb.notify_downstream(block.detail().get());
}

// The block's own method is protected, and that of its detail differs between GNU Radios.
std::vector<gr::tag_t> tags_between(gr::block& block, std::size_t input, std::uint64_t first,
                                    std::uint64_t end)
{
    struct opened : gr::block {
        using gr::block::get_tags_in_range;
    };
    using method = void (gr::block::*)(std::vector<tag_t>&, unsigned, uint64_t, uint64_t);
    std::vector<tag_t> tags;
    (block.*method(&opened::get_tags_in_range))(tags, input, first, end);
    return tags;
}

// propagate_tags() of block_executor.cc
void propagate_tags(gr::block& block, std::size_t input, std::uint64_t first, std::uint64_t end)
{
    const gr::block_detail_sptr ports = block.detail();
    const auto policy = block.tag_propagation_policy();
    const bool is_one_to_one = policy == gr::block::TPP_ONE_TO_ONE;
    if (ports->sink_p() || (policy != gr::block::TPP_ALL_TO_ALL && !is_one_to_one))
        return;
    if (is_one_to_one && ports->ninputs() != ports->noutputs())
        throw std::runtime_error("the tag policy ONE_TO_ONE needs as many outputs as inputs");
    for (gr::tag_t& tag : tags_between(block, input, first, end)) {
        tag.offset =
            mpz_class(mpz_class(tag.offset) * block.mp_relative_rate() + mpq_class(1, 2))
                .get_ui();
        for (int output = 0; output < ports->noutputs(); output++)
            if (!is_one_to_one || std::size_t(output) == input)
                ports->output(output)->add_item_tag(tag);
    }
}

// flat_flowgraph::connect_block_inputs()
gr::buffer_sptr replace(const gr::buffer_sptr& buffer, std::size_t items, gr::buffer_type kind)
{
    const gr::block_sptr writer = buffer->link();
    const auto outputs = outputs_of(*writer);
    const int port = int(std::find(outputs.begin(), outputs.end(), buffer) - outputs.begin());
    gr::buffer_sptr fresh = kind.make_buffer(
        int(items), buffer->get_sizeof_item(), buffer->get_downstream_lcm_nitems(),
        buffer->get_max_reader_output_multiple(), writer, writer);
    writer->detail()->set_output(port, fresh);
    for (const auto& reader : readers_of(*buffer)) {
        const auto inputs = inputs_of(*reader);
        for (std::size_t input = 0; input < inputs.size(); input++)
            if (inputs[input]->buffer() == buffer)
                reader->detail()->set_input(
                    input, gr::buffer_add_reader(fresh, int(reader->history()) - 1, reader,
                                                 int(inputs[input]->sample_delay())));
    }
    return fresh;
}

} // namespace gr::cudsp::transport::scheduler
