// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/elementwise/operation.h>
#include <gr-cudsp/dsp/memory.h>

#include "core/arguments.h"
#include "core/arithmetic.h"
#include "core/denormals.h"
#include "device/streams.h"
#include "dsp/gather/row_copy.h"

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

/// What run() was given.
struct functor_job {
    const light_operation& operation;
    const void* functor;
    const void* const* inputs;
    std::size_t ninputs;
    void* const* outputs;
    std::uint64_t first_index;
    const functor_rows& rows;

    const char* input(std::size_t port, std::size_t row, std::size_t first) const
    {
        const std::size_t pitch = rows.input_pitches[port % most_functor_inputs];
        return static_cast<const char*>(inputs[port]) +
               (row * pitch + first) * input_bytes(operation, port);
    }

    char* output(std::size_t port, std::size_t row, std::size_t first) const
    {
        return static_cast<char*>(outputs[port]) +
               (row * rows.output_pitch + first) * operation.outputs[port].bytes;
    }

    /// A fold takes `most` inputs at a time, and then goes on from its own output.
    void launch(light_kernel kernel, functor_arrays& arrays, std::size_t row, std::size_t first,
                std::size_t most, stream_handle stream) const
    {
        arrays.first_index = first_index + first;
        for (std::size_t port = 0; port < operation.outputs.size(); port++)
            arrays.outputs[port] = output(port, row, first);
        const auto add_input = [&](const void* array, std::size_t pitch) {
            arrays.rows.input_pitches[arrays.ninputs] = pitch;
            arrays.inputs[arrays.ninputs++] = array;
        };
        std::size_t port = 0;
        do {
            arrays.ninputs = 0;
            if (port)
                add_input(arrays.outputs[0], rows.output_pitch);
            for (; port < ninputs && arrays.ninputs < most; port++)
                add_input(input(port, row, first),
                          rows.input_pitches[port % most_functor_inputs]);
            kernel(functor, arrays, stream);
        } while (port < ninputs);
    }

    void run_on_gpu(std::size_t count, stream_handle stream) const
    {
        functor_arrays arrays{{}, {}, 0, count, 0, rows};
        for (std::size_t row = 0; count && row < rows.count; row += most_grid_rows) {
            arrays.rows.count = std::min(most_grid_rows, rows.count - row);
            launch(operation.on_gpu, arrays, row, 0, most_functor_inputs, stream);
        }
    }

    void run_on_cpu(std::size_t count) const
    {
        const bool folds = operation.info.shape == functor_shape::fold;
        functor_arrays arrays{};
        for (std::size_t row = 0; row < rows.count; row++)
            for (std::size_t first = 0; first < count; first += cpu_run) {
                arrays.count = std::min(cpu_run, count - first);
                launch(operation.on_cpu, arrays, row, first, folds ? 2 : most_functor_inputs,
                       nullptr);
            }
    }

    /// The remainder of a vector loop may round in another way than its body. So the `rest` of
    /// each row are joined and padded to whole groups, and their bits do not depend on the cut.
    void run_padded(std::size_t first, std::size_t rest) const
    {
        const queue cpu{device::cpu()};
        const std::size_t count = rest * rows.count, padded = round_up(count, cpu_group);
        const std::size_t noutputs = operation.outputs.size();
        const auto bytes_of = [&](std::size_t port) {
            return port < ninputs ? input_bytes(operation, port)
                                  : operation.outputs[port - ninputs].bytes;
        };
        std::size_t widest = 0;
        for (std::size_t port = 0; port < ninputs + noutputs; port++)
            widest = std::max(widest, bytes_of(port));
        const array<char> room(cpu.where, (ninputs + noutputs) * padded * widest);
        std::vector<void*> joined;
        for (std::size_t port = 0; port < ninputs + noutputs; port++)
            joined.push_back(room.data() + port * padded * widest);

        for (std::size_t port = 0; port < ninputs; port++) {
            const std::size_t bytes = bytes_of(port);
            auto* to = static_cast<char*>(joined[port]);
            const char* from = input(port, 0, first);
            const auto pitch = std::size_t(input(port, 1, first) - from);
            row_copy{to, rest * bytes, from, pitch, rest * bytes, rows.count}.enqueue(cpu);
            for (std::size_t i = count; i < padded; i *= 2)
                std::memcpy(to + i * bytes, to, std::min(i, padded - i) * bytes);
        }
        functor_job{operation, functor, joined.data(), ninputs, &joined[ninputs], 0, {}}
            .run_on_cpu(padded);
        for (std::size_t port = 0; port < noutputs; port++) {
            const std::size_t bytes = bytes_of(ninputs + port);
            row_copy{output(port, 0, first), rows.output_pitch * bytes,
                     joined[ninputs + port], rest * bytes,
                     rest * bytes,           rows.count}
                .enqueue(cpu);
        }
    }
};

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
                          std::uint64_t first_index, stream_handle stream,
                          const functor_rows& rows) const
{
    const bool folds = info.shape == functor_shape::fold;
    if (folds ? int(ninputs) < info.least_inputs : ninputs != inputs.size() + reads_previous)
        reject("the number of inputs of " + name, std::to_string(ninputs),
               folds ? std::to_string(info.least_inputs) + " or more"
                     : std::to_string(inputs.size() + reads_previous));
    if (folds && ninputs == 1)
        return row_copy{output_arrays[0],        rows.output_pitch * inputs[0].bytes,
                        input_arrays[0],         rows.input_pitches[0] * inputs[0].bytes,
                        count * inputs[0].bytes, rows.count}
            .enqueue({where, stream});
    if (where.is_gpu() && !on_gpu)
        throw std::runtime_error(name + " was described without a GPU kernel");

    const functor_job job{*this,         functor,     input_arrays, ninputs,
                          output_arrays, first_index, rows};
    const device_scope current(where);
    if (where.is_gpu())
        return job.run_on_gpu(count, stream);

    // A functor that knows its sample's number may look it up, so it must see no padding.
    const flush_denormals fast;
    const std::size_t rest = reads_index ? 0 : count % cpu_group;
    if (rest)
        job.run_padded(count - rest, rest);
    job.run_on_cpu(count - rest);
}

void light_operation::process(const device& where, const void* functor, const call& piece,
                              std::size_t vlen, std::size_t streams) const
{
    const void* shifted[most_functor_inputs];
    if (reads_previous) {
        for (std::size_t port = 0; port < inputs.size(); port++)
            shifted[port] = piece.in<char>(port) + vlen * inputs[port].bytes;
        shifted[inputs.size()] = piece.inputs[0];
    }
    functor_rows rows{streams};
    if (streams > 1) {
        std::fill_n(rows.input_pitches, most_functor_inputs, piece.pitches().input);
        rows.output_pitch = piece.pitches().output;
    }
    run(where, functor, reads_previous ? shifted : piece.inputs, piece.ninputs + reads_previous,
        piece.outputs, piece.noutput_items * vlen, piece.first_item * vlen, piece.stream, rows);
}

} // namespace gr::cudsp::dsp
