// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/call.h>
#include <gr-cudsp/dsp/complex.h>

#include <optional>
#include <vector>

/// What an operation takes and gives: its ports, and how their rates are related.
namespace gr::cudsp::dsp
{

struct sample_type {
    char letter; ///< NumPy's: f, d, F and D for floats; b, B, h and i for integers
    std::size_t bytes;
    bool is_pair = false; ///< of integers: I and Q
};

template <class T>
constexpr sample_type sample_type_of()
{
    if constexpr (std::is_same_v<T, sc16>)
        return {'h', sizeof(T), true};
    else if constexpr (std::is_integral_v<T> && sizeof(T) == 1)
        return {std::is_signed_v<T> ? 'b' : 'B', 1};
    else if constexpr (std::is_integral_v<T>)
        return {sizeof(T) == 2 ? 'h' : 'i', sizeof(T)};
    else if constexpr (std::is_floating_point_v<T>)
        return {sizeof(T) == 4 ? 'f' : 'd', sizeof(T)};
    else
        return {sizeof(T) == 8 ? 'F' : 'D', sizeof(T)};
}

/// The inputs, or the outputs, of an operation. They are all of one type.
struct port_list {
    sample_type sample{};
    std::size_t vlen = 1;            ///< samples in an item
    std::size_t least = 1, most = 1; ///< how many ports are connected
    bool has_axis = false; ///< arrays have an axis for the ports, even if there is one

    std::size_t item_bytes() const { return vlen * sample.bytes; }
};

/// Throws std::invalid_argument, naming "vlen", if an item would pass limits::row_bytes.
CUDSP_API port_list one_port(sample_type sample, std::int64_t vlen = 1);

template <class T>
port_list one_port(std::int64_t vlen = 1)
{
    return one_port(sample_type_of<T>(), vlen);
}

/// For `most`: as many as there are.
constexpr std::size_t any_number = -1;

template <class T>
port_list many_ports(std::size_t least, std::size_t most, std::int64_t vlen = 1)
{
    return {sample_type_of<T>(), one_port<T>(vlen).vlen, least, most, true};
}

/// The inputs of a source.
constexpr port_list no_ports{{}, 1, 0, 0};

/// The shapes of an input frame and of its output, slowest axis first.
struct frame_shapes {
    std::vector<std::int64_t> input, output;
};

struct io_layout {
    port_list inputs, outputs;

    /// The items that one step takes and makes; a call is a whole number of steps. It is none
    /// for an operation whose rate is not fixed, which then overrides plan() and
    /// sample_ratio().
    std::optional<item_counts> step = item_counts{1, 1};

    /// For an operation on frames, which arrays may then give whole. A frame is one step. With
    /// empty shapes, an array of any shape is one stream.
    std::optional<frame_shapes> frames = {};

    /// The independent streams that it holds, and that each call brings: see strides.
    std::size_t streams = 1;

    /// It takes streams that lie in vectors as well as in rows, so they need no transposing.
    bool takes_any_strides = false;

    /// As in GNU Radio: each input starts with history - 1 past items, at first zeros.
    std::size_t history = 1;

    /// By which a block's tags are delayed, where they go by the rate.
    std::size_t sample_delay = 0;

    /// If false, outputs depend on their own step alone, so a CUDA graph may replay a call,
    /// and the rows of a batch may be joined into one.
    bool has_state = true;

    /// Arrays have an axis for the samples of an output item.
    bool makes_vectors = false;

    /// Tags go where output_of() says, and not by the rate.
    bool places_tags = false;

    /// process() may return counts that are pending.
    bool rate_depends_on_data = false;
};

} // namespace gr::cudsp::dsp
