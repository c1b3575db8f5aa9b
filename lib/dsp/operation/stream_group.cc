// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/operation/stream_group.h"

#include "core/arguments.h"

namespace gr::cudsp::dsp
{

stream_group::stream_group(std::vector<std::unique_ptr<operation>> members)
    : operation({members.at(0)->where()}, members[0]->layout()), d_members(std::move(members))
{
    d_layout.streams = d_members.size();
    if (d_layout.rate_depends_on_data)
        check_count("the number of streams, whose lengths would differ,",
                    std::int64_t(d_layout.streams), 1, 1);
}

outcome stream_group::process(const call& piece)
{
    d_inputs.assign(piece.inputs, piece.inputs + piece.ninputs);
    d_outputs.assign(piece.outputs, piece.outputs + piece.noutputs);
    call own = piece;
    own.inputs = d_inputs.data();
    own.outputs = d_outputs.data();
    const std::size_t input_step = piece.input_strides.stream * d_layout.inputs.sample.bytes;
    const std::size_t output_step = piece.output_strides.stream * d_layout.outputs.sample.bytes;
    outcome done = piece;
    for (const auto& member : d_members) {
        member->use_stream(piece.stream);
        done = member->process(own);
        for (const void*& input : d_inputs)
            input = static_cast<const char*>(input) + input_step;
        for (void*& output : d_outputs)
            output = static_cast<char*>(output) + output_step;
    }
    return done;
}

void stream_group::reset()
{
    for_each([](operation& member) { member.reset(); });
}

void stream_group::for_each(const std::function<void(operation&)>& action)
{
    for (const auto& member : d_members) {
        member->use_stream(stream());
        action(*member);
    }
}

} // namespace gr::cudsp::dsp
