// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

#include <gnuradio/block_detail.h>
#include <gnuradio/buffer_reader.h>

#include <climits>

namespace gr::cudsp
{

/// The ports of a block whose items are the rows of an operation's frames.
template <class Operation>
gr::io_signature::sptr input_rows(const Operation& operation)
{
    return ports(1, operation.input_frame().width * sizeof(typename Operation::sample));
}

template <class Operation>
gr::io_signature::sptr output_rows(const Operation& operation)
{
    return ports(1, operation.output_frame().width * sizeof(typename Operation::sample));
}

/// A block that runs a dsp::frame_operation on every whole frame that is waiting.
/// Tags stay on their rows if the height is kept, and else move to the frame's first row.
template <class Interface, class Operation>
class frame_block : public Interface
{
public:
    frame_block(const char* name, Operation&& operation)
        : Interface(name, input_rows(operation), output_rows(operation), operation.where()),
          d_operation(std::move(operation)),
          d_input_rows(static_cast<int>(d_operation.input_frame().height)),
          d_output_rows(static_cast<int>(d_operation.output_frame().height))
    {
        this->set_fixed_rate(true);
        this->set_relative_rate(d_output_rows, d_input_rows);
        this->set_output_multiple(d_output_rows);
        if (d_input_rows != d_output_rows)
            move_tags_to_first_row();
    }

    void move_tags_to_first_row() { this->set_tag_propagation_policy(gr::block::TPP_CUSTOM); }

    int fixed_rate_ninput_to_noutput(int rows) final
    {
        const std::int64_t frames = std::min(rows / d_input_rows, INT_MAX / d_output_rows);
        return static_cast<int>(frames * d_output_rows);
    }

    int fixed_rate_noutput_to_ninput(int rows) final
    {
        return rows / d_output_rows * d_input_rows;
    }

    void process(const call& piece) final
    {
        using sample = typename Operation::sample;
        d_operation.process(piece.in<sample>(), piece.out<sample>(),
                            piece.noutput_items / d_output_rows, piece.stream);
    }

    bool stop() final
    {
        warn_of_partial_frame();
        return Interface::stop();
    }

protected:
    Operation d_operation;

private:
    void handle_tags(item_counts next) final
    {
        if (this->tag_propagation_policy() != gr::block::TPP_CUSTOM)
            return;
        const std::uint64_t read = this->nitems_read(0), written = this->nitems_written(0);
        this->get_tags_in_range(d_tags, 0, read, read + next.ninput_items);
        for (gr::tag_t& tag : d_tags) {
            tag.offset = written + (tag.offset - read) / d_input_rows * d_output_rows;
            this->add_item_tag(0, tag);
        }
    }

    void warn_of_partial_frame()
    {
        const gr::block_detail_sptr detail = this->detail();
        if (!detail)
            return;
        const gr::buffer_reader_sptr input = detail->input(0);
        const gr::thread::scoped_lock guard(*input->mutex());
        const int left = input->items_available();
        if (input->done() && left > 0 && left < d_input_rows)
            gr::logger(this->alias())
                .warn("dropped a partial last frame: {:d} of {:d} rows", left, d_input_rows);
    }

    int d_input_rows, d_output_rows;
    std::vector<gr::tag_t> d_tags;
};

} // namespace gr::cudsp
