// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/operation.h>

#include "device/queue.h"

namespace gr::cudsp::dsp
{

/// Enqueues `count` samples of a functor of the library's table.
template <class Functor>
void run_functor(const queue& on, const Functor& functor,
                 std::initializer_list<const void*> inputs,
                 std::initializer_list<void*> outputs, std::size_t count)
{
    static const light_operation& operation = find_functor(typeid(Functor));
    operation.run(on.where, &functor, inputs.begin(), inputs.size(), outputs.begin(), count, 0,
                  on.stream);
}

/// A row for each stream.
template <class Memory>
struct pitched {
    Memory* first;
    std::size_t pitch; ///< in samples
};

/// The same, for `count` samples of each of many streams.
template <class Functor>
void run_functor(const queue& on, const Functor& functor,
                 std::initializer_list<pitched<const void>> inputs, pitched<void> output,
                 std::size_t count, std::size_t streams)
{
    static const light_operation& operation = find_functor(typeid(Functor));
    const void* arrays[most_functor_inputs] = {};
    functor_rows rows{streams};
    for (std::size_t port = 0; port < inputs.size(); port++) {
        arrays[port] = inputs.begin()[port].first;
        rows.input_pitches[port] = streams > 1 ? inputs.begin()[port].pitch : 0;
    }
    rows.output_pitch = streams > 1 ? output.pitch : 0;
    operation.run(on.where, &functor, arrays, inputs.size(), &output.first, count, 0, on.stream,
                  rows);
}

inline pitched<const void> input_rows(const call& piece)
{
    return {piece.inputs[0], piece.pitches().input};
}

inline pitched<void> output_rows(const call& piece)
{
    return {piece.outputs[0], piece.pitches().output};
}

} // namespace gr::cudsp::dsp
