// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/call.h>
#include <gr-cudsp/dsp/elementwise/functor.h>

#include <typeinfo>

namespace gr::cudsp::dsp
{

/// A type of sample or parameter, by GNU Radio's letters: c, f, i, s and b; d is double and
/// ? is bool.
struct value_type {
    char letter;
    std::size_t bytes;
};

struct functor_parameter {
    std::string name, meaning, grc_id;
    value_type type;
    std::size_t offset; ///< in the functor
    std::optional<double> preset;
};

constexpr unsigned most_functor_inputs = 16;

/// The arrays of a functor may be rows, in each of which the samples are numbered alike.
struct functor_rows {
    std::size_t count = 1;
    std::size_t input_pitches[most_functor_inputs] = {}, output_pitch = 0; ///< in samples
};

/// The arrays of one launch. A previous<> argument has an entry of its own among the inputs.
struct functor_arrays {
    const void* inputs[most_functor_inputs];
    void* outputs[2];
    unsigned ninputs;
    std::size_t count; ///< in each row
    std::uint64_t first_index;
    functor_rows rows; ///< a CPU's kernel gets only one
};

using light_kernel = void (*)(const void* functor, const functor_arrays& arrays,
                              stream_handle stream);

/// An elementwise functor with its type erased. Users' modules spell this name and
/// light_kernel.
struct CUDSP_API light_operation {
    std::string name; ///< with its suffix
    about info;
    const std::type_info* type;
    std::size_t functor_bytes;
    std::vector<value_type> inputs, outputs; ///< a fold lists two inputs
    bool reads_previous = false, reads_index = false;
    std::vector<functor_parameter> parameters;
    std::optional<std::size_t> vlen_position; ///< how many parameters come before it
    light_kernel on_cpu = nullptr, on_gpu = nullptr;

    std::complex<double> get(const void* functor, const std::string& parameter) const;

    /// Throws std::invalid_argument, and changes nothing, if the value does not fit its type.
    void set(void* functor, const std::string& parameter, std::complex<double> value) const;

    /// Enqueues `count` samples. The arrays are in the device's memory, and outputs overlap no
    /// input. If the functor reads the previous sample, that array is the last input.
    void run(const device& where, const void* functor, const void* const* input_arrays,
             std::size_t ninputs, void* const* output_arrays, std::size_t count,
             std::uint64_t first_index = 0, stream_handle stream = nullptr,
             const functor_rows& rows = {}) const;

    /// run() for a call whose items have `vlen` samples. A functor that reads the previous
    /// sample needs a history of 2.
    void process(const device& where, const void* functor, const call& piece, std::size_t vlen,
                 std::size_t streams = 1) const;
};

/// Throws std::invalid_argument if the functor is not the library's. describe() takes others.
CUDSP_API const light_operation& find_functor(const std::type_info& functor);

} // namespace gr::cudsp::dsp
