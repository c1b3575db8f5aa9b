// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/elementwise/operation.h>
#include <gr-cudsp/dsp/memory.h>

#include "core/arguments.h"
#include "core/denormals.h"

#include <algorithm>
#include <cfloat>
#include <climits>
#include <cstring>

namespace gr::cudsp::dsp
{
namespace
{

// A fold's partial sums stay in the cache, and VOLK's counts fit their 32 bits.
constexpr std::size_t cpu_run = 4096;

// A multiple of the samples in any vector loop's step.
constexpr std::size_t cpu_group = 64;

const functor_parameter& find_parameter(const light_operation& operation,
                                        const std::string& name)
{
    for (const functor_parameter& one : operation.parameters)
        if (one.name == name)
            return one;
    throw std::invalid_argument(operation.name + " has no parameter " + name);
}

float checked_float(const std::string& name, double value)
{
    return float(check_range(name, check_finite(name, value), -FLT_MAX, FLT_MAX));
}

std::size_t input_bytes(const light_operation& operation, std::size_t port)
{
    return operation.inputs[port < operation.inputs.size() ? port : 0].bytes;
}

/// A fold takes `most` inputs at a time, and then goes on from its own output.
void launch(const light_operation& operation, light_kernel kernel, const void* functor,
            const void* const* inputs, std::size_t ninputs, functor_arrays arrays,
            std::size_t first, std::size_t most, stream_handle stream)
{
    std::size_t port = 0;
    do {
        arrays.ninputs = 0;
        if (port)
            arrays.inputs[arrays.ninputs++] = arrays.outputs[0];
        for (; port < ninputs && arrays.ninputs < most; port++)
            arrays.inputs[arrays.ninputs++] =
                static_cast<const char*>(inputs[port]) + first * input_bytes(operation, port);
        kernel(functor, arrays, stream);
    } while (port < ninputs);
}

/// The remainder of a vector loop may round in another way than its body. So the samples from
/// `first` to `end` are padded to a whole group, and their bits do not depend on the cut.
void run_padded(const light_operation& operation, const void* functor,
                const void* const* inputs, std::size_t ninputs, void* const* outputs,
                std::size_t first, std::size_t end)
{
    const std::size_t noutputs = operation.outputs.size();
    const auto bytes_of = [&](std::size_t port) {
        return port < ninputs ? input_bytes(operation, port)
                              : operation.outputs[port - ninputs].bytes;
    };
    std::size_t widest = 0;
    for (std::size_t port = 0; port < ninputs + noutputs; port++)
        widest = std::max(widest, bytes_of(port));
    const array<char> room(device::cpu(), (ninputs + noutputs) * cpu_group * widest);
    std::vector<void*> padded;
    for (std::size_t port = 0; port < ninputs + noutputs; port++)
        padded.push_back(room.data() + port * cpu_group * widest);

    for (std::size_t port = 0; port < ninputs; port++)
        for (std::size_t i = 0, bytes = bytes_of(port); i < cpu_group; i += end - first)
            std::memcpy(static_cast<char*>(padded[port]) + i * bytes,
                        static_cast<const char*>(inputs[port]) + first * bytes,
                        std::min(end - first, cpu_group - i) * bytes);
    operation.run(device::cpu(), functor, padded.data(), ninputs, &padded[ninputs], cpu_group);
    for (std::size_t port = 0; port < noutputs; port++) {
        const std::size_t bytes = bytes_of(ninputs + port);
        std::memcpy(static_cast<char*>(outputs[port]) + first * bytes, padded[ninputs + port],
                    (end - first) * bytes);
    }
}

} // namespace

std::complex<double> light_operation::get(const void* functor,
                                          const std::string& parameter) const
{
    const functor_parameter& wanted = find_parameter(*this, parameter);
    const void* field = static_cast<const char*>(functor) + wanted.offset;
    switch (wanted.type.letter) {
    case 'c':
        return *static_cast<const std::complex<float>*>(field);
    case 'f':
        return *static_cast<const float*>(field);
    case 'd':
        return *static_cast<const double*>(field);
    case '?':
        return *static_cast<const bool*>(field);
    default:
        return *static_cast<const int*>(field);
    }
}

void light_operation::set(void* functor, const std::string& parameter,
                          std::complex<double> value) const
{
    const functor_parameter& wanted = find_parameter(*this, parameter);
    void* field = static_cast<char*>(functor) + wanted.offset;
    const double real = check_finite(parameter, value).real();
    if (wanted.type.letter != 'c' && value.imag() != 0)
        reject(parameter, "complex", "real");
    switch (wanted.type.letter) {
    case 'c':
        *static_cast<cf32*>(field) = {checked_float(parameter, real),
                                      checked_float(parameter, value.imag())};
        break;
    case 'f':
        *static_cast<float*>(field) = checked_float(parameter, real);
        break;
    case 'd':
        *static_cast<double*>(field) = real;
        break;
    case '?':
        *static_cast<bool*>(field) = real != 0;
        break;
    default:
        *static_cast<int*>(field) = int(check_whole(parameter, real, INT_MIN, INT_MAX));
    }
}

void light_operation::run(const device& where, const void* functor,
                          const void* const* input_arrays, std::size_t ninputs,
                          void* const* output_arrays, std::size_t count,
                          std::uint64_t first_index, stream_handle stream) const
{
    const bool folds = info.shape == functor_shape::fold;
    if (folds ? int(ninputs) < info.least_inputs : ninputs != inputs.size() + reads_previous)
        reject("the number of inputs of " + name, std::to_string(ninputs),
               folds ? std::to_string(info.least_inputs) + " or more"
                     : std::to_string(inputs.size() + reads_previous));
    if (folds && ninputs == 1)
        return copy(where, output_arrays[0], input_arrays[0], count * inputs[0].bytes, stream);
    if (where.is_gpu() && !on_gpu)
        throw std::runtime_error(name + " was described without a GPU kernel");

    // A functor that knows its sample's number may look it up, so it must see no padding.
    if (const std::size_t rest = count % cpu_group; rest && !where.is_gpu() && !reads_index) {
        run_padded(*this, functor, input_arrays, ninputs, output_arrays, count - rest, count);
        count -= rest;
    }

    const device_scope current(where);
    const flush_denormals fast;
    const std::size_t most = folds && !where.is_gpu() ? 2 : functor_arrays::most_inputs;
    const std::size_t run = where.is_gpu() ? count : cpu_run;
    for (std::size_t first = 0; first < count; first += run) {
        functor_arrays arrays{{}, {}, 0, std::min(run, count - first), first_index + first};
        for (std::size_t port = 0; port < outputs.size(); port++)
            arrays.outputs[port] =
                static_cast<char*>(output_arrays[port]) + first * outputs[port].bytes;
        launch(*this, where.is_gpu() ? on_gpu : on_cpu, functor, input_arrays, ninputs, arrays,
               first, most, stream);
    }
}

void light_operation::process(const device& where, const void* functor, const call& piece,
                              std::size_t vlen) const
{
    const void* shifted[functor_arrays::most_inputs];
    if (reads_previous) {
        for (std::size_t port = 0; port < inputs.size(); port++)
            shifted[port] = piece.in<char>(port) + vlen * inputs[port].bytes;
        shifted[inputs.size()] = piece.inputs[0];
    }
    run(where, functor, reads_previous ? shifted : piece.inputs, piece.ninputs + reads_previous,
        piece.outputs, piece.noutput_items * vlen, piece.first_item * vlen, piece.stream);
}

} // namespace gr::cudsp::dsp
