// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/operation/batch.h"

#include "dsp/gather/row_copy.h"
#include "dsp/operation/array_runner.h"
#include "dsp/operation/prelude.h"
#include "dsp/scratch.h"

namespace gr::cudsp::dsp
{
namespace
{

template <class Pointer>
void advance(std::vector<Pointer>& ports, std::size_t bytes)
{
    for (Pointer& port : ports)
        port = const_cast<char*>(static_cast<const char*>(port)) + bytes;
}

class held_rows final : public batch
{
public:
    using batch::batch;

    outcome process(const call& piece) override
    {
        d_members[0]->use_stream(piece.stream);
        return d_members[0]->process(piece);
    }
};

/// Rows that do not follow each other at once pass through a copy that does.
class joined_rows final : public batch
{
public:
    using batch::batch;

    outcome process(const call& piece) override
    {
        const queue on{where(), piece.stream};
        const std::size_t taken = piece.ninput_items * d_layout.inputs.item_bytes(),
                          made = piece.noutput_items * d_layout.outputs.item_bytes();
        const std::size_t input_pitch = piece.pitches().input * d_layout.inputs.sample.bytes,
                          output_pitch = piece.pitches().output * d_layout.outputs.sample.bytes;
        d_inputs.assign(piece.inputs, piece.inputs + piece.ninputs);
        d_outputs.assign(piece.outputs, piece.outputs + piece.noutputs);
        for (std::size_t port = 0; input_pitch != taken && port < piece.ninputs; port++) {
            char* joined = place(d_input_copy, taken, port, piece.ninputs);
            row_copy{joined, taken, piece.inputs[port], input_pitch, taken, streams()}.enqueue(
                on);
            d_inputs[port] = joined;
        }
        for (std::size_t port = 0; output_pitch != made && port < piece.noutputs; port++)
            d_outputs[port] = place(d_output_copy, made, port, piece.noutputs);

        process_joined(piece, taken, made);
        for (std::size_t port = 0; output_pitch != made && port < piece.noutputs; port++)
            row_copy{piece.outputs[port],
                     output_pitch,
                     place(d_output_copy, made, port, piece.noutputs),
                     made,
                     made,
                     streams()}
                .enqueue(on);
        return piece;
    }

private:
    /// As many rows at a time as a call may have. `taken` and `made` are a row's bytes.
    void process_joined(call piece, std::size_t taken, std::size_t made)
    {
        const item_counts row = piece;
        const std::size_t samples = std::max(row.ninput_items * d_layout.inputs.vlen,
                                             row.noutput_items * d_layout.outputs.vlen);
        const std::size_t group = ceil_div(streams(), calls_for(samples * streams()));
        piece.inputs = d_inputs.data();
        piece.outputs = d_outputs.data();
        d_members[0]->use_stream(piece.stream);
        for (std::size_t first = 0; first < streams(); first += group) {
            const std::size_t rows = std::min(group, streams() - first);
            piece.ninput_items = rows * row.ninput_items;
            piece.noutput_items = rows * row.noutput_items;
            d_members[0]->process(piece);
            advance(d_inputs, rows * taken);
            advance(d_outputs, rows * made);
        }
    }

    char* place(scratch& copy, std::size_t row_bytes, std::size_t port, std::size_t ports) const
    {
        const std::size_t port_bytes = round_up(row_bytes * streams(), 16);
        return copy.reserve<char>(where(), ports * port_bytes) + port * port_bytes;
    }

    std::vector<const void*> d_inputs;
    std::vector<void*> d_outputs;
    scratch d_input_copy, d_output_copy;
};

class separate_rows final : public batch
{
public:
    separate_rows(const placement& at, std::unique_ptr<operation> first,
                  const operation_factory& make)
        : batch(at, std::move(first))
    {
        check_count("the number of streams", std::int64_t(streams()), 1,
                    limits::separate_streams);
        while (d_members.size() < streams())
            d_members.push_back(make({where()}));
    }

    outcome process(const call& piece) override
    {
        d_inputs.assign(piece.inputs, piece.inputs + piece.ninputs);
        d_outputs.assign(piece.outputs, piece.outputs + piece.noutputs);
        call own = piece;
        own.inputs = d_inputs.data();
        own.outputs = d_outputs.data();
        const std::size_t input_step = piece.pitches().input * d_layout.inputs.sample.bytes;
        const std::size_t output_step = piece.pitches().output * d_layout.outputs.sample.bytes;
        for (const auto& member : d_members) {
            member->use_stream(piece.stream);
            member->process(own);
            advance(d_inputs, input_step);
            advance(d_outputs, output_step);
        }
        return piece;
    }

private:
    std::vector<const void*> d_inputs;
    std::vector<void*> d_outputs;
};

} // namespace

batch::batch(const placement& at, std::unique_ptr<operation> member)
    : operation(at, member->layout())
{
    hold_streams();
    if (d_layout.rate_depends_on_data)
        check_count("the number of streams, whose lengths would differ,",
                    std::int64_t(streams()), 1, 1);
    d_members.push_back(std::move(member));
}

void batch::reset()
{
    for_each([](operation& member) { member.reset(); });
}

void batch::for_each(const std::function<void(operation&)>& action)
{
    for (const auto& member : d_members) {
        member->use_stream(stream());
        action(*member);
    }
}

std::unique_ptr<batch> make_batch(const placement& at, const operation_factory& make)
{
    check_count("the number of streams", std::int64_t(at.streams), 1, limits::streams);
    auto first = make(at);
    const io_layout& layout = first->layout();
    if (layout.streams == at.streams)
        return std::make_unique<held_rows>(at, std::move(first));
    if (!layout.has_state && layout.step)
        return std::make_unique<joined_rows>(at, std::move(first));
    return std::make_unique<separate_rows>(at, std::move(first), make);
}

} // namespace gr::cudsp::dsp
