// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "bindings.h"
#include "shared/signatures.h"

namespace gr::cudsp::python
{

void bind_filters(py::module_& module);
void bind_spectral(py::module_& module);
void bind_frames(py::module_& module);
using cfloat = std::complex<float>;

/// One call on one stream. Counts are of samples on each port.
struct array_call {
    const void* const* inputs;
    std::size_t ninputs, count;
    void* const* outputs;
    std::size_t made;
    dsp::stream_handle stream;

    template <class T>
    const T* in() const
    {
        return static_cast<const T*>(*inputs);
    }
    template <class T>
    T* out() const
    {
        return static_cast<T*>(*outputs);
    }
};

/// NumPy's letter for a type. A sample of integers is a pair.
struct sample_type {
    char letter;
    std::size_t bytes;
};

template <class T>
constexpr sample_type type_of{std::is_same_v<T, float>    ? 'f'
                              : std::is_same_v<T, double> ? 'd'
                              : sizeof(T) == 8            ? 'F'
                                                          : 'D',
                              sizeof(T)};

/// An operation with the state of one stream, whatever its kind.
struct stream_operation {
    sample_type input, output;

    /// It takes multiples of `step` samples, and tells how many they make.
    std::size_t step;
    std::function<std::size_t(std::size_t)> outputs_for;
    std::function<void(const array_call&)> process;
    std::function<void(dsp::stream_handle)> reset;

    /// With 0, arrays have no axis for ports.
    std::size_t least_inputs = 0, most_inputs = 0, outputs = 0;

    std::size_t vector_length = 0; ///< of outputs that come as vectors

    /// For an operation on frames that do not depend on each other.
    std::optional<std::vector<std::int64_t>> frame = {}, output_frame = {};

    std::shared_ptr<dsp::channel> channel = {};
};

/// An operation's arguments. The device, and the type that it is best built for, come later.
struct recipe {
    /// `row` is the stream's place in its batch.
    std::function<stream_operation(const dsp::device& where, char letter, std::size_t row)>
        build;

    bool has_fresh_seed = false; ///< it is random, and was given no seed
    std::size_t vlen = 1;        ///< samples in an item of the input
};

/// Makes `out` samples of every `in`, with process(*state, call) and reset(*state, stream).
template <class Input, class Output, class State, class Process, class Reset>
stream_operation at_fixed_rate(std::shared_ptr<State> state, std::size_t in, std::size_t out,
                               Process process, Reset reset)
{
    return {type_of<Input>,
            type_of<Output>,
            in,
            [=](std::size_t count) { return count / in * out; },
            [=](const array_call& call) { process(*state, call); },
            [=](dsp::stream_handle stream) { reset(*state, stream); }};
}

/// The same for a class whose process() takes the number of steps, and that has reset().
template <class Input, class Output = Input, class State>
stream_operation at_fixed_rate(std::shared_ptr<State> state, std::size_t in = 1,
                               std::size_t out = 1)
{
    return at_fixed_rate<Input, Output>(
        std::move(state), in, out,
        [in](State& one, const array_call& call) {
            one.process(call.in<Input>(), call.out<Output>(), call.count / in, call.stream);
        },
        [](State& one, dsp::stream_handle stream) { one.reset(stream); });
}

/// A recipe that calls build(where, sample) with a float or a complex float, as the input is.
template <class Build>
recipe real_or_complex(Build build)
{
    return {[build](const dsp::device& where, char letter, std::size_t) {
        return letter == 'f' || letter == 'd' ? build(where, 0.0F) : build(where, cfloat());
    }};
}

/// A recipe that calls build(where), for an operation with one type of input.
template <class Build>
recipe of_one_type(Build build)
{
    return {[build](const dsp::device& where, char, std::size_t) { return build(where); }};
}

/// \param make returns the recipe
template <class... Arguments, class Make>
void bind_operation(py::module_& module, const char* name, const signature<Arguments...>& given,
                    Make make)
{
    std::apply([&](const auto&... own) { module.def(name, make, own..., given.doc.c_str()); },
               given.arguments);
}

#define CUDSP_BIND(name, ...) bind_operation(module, #name, signatures::name(), __VA_ARGS__)

/// mmse_resampler's, which is also a part of channel_model.
recipe interpolating(double phase_shift, double resamp_ratio);

} // namespace gr::cudsp::python
