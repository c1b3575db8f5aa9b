// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/complex.h>

#include "device/queue.h"
#include "dsp/input_history.h"

namespace gr::cudsp::dsp
{

/// Input time with 64 fractional bits.
using fine_time = __int128;

/// A tap of one branch, and the rise to that of the next.
template <class Tap>
struct alignas(2 * sizeof(Tap)) sloping_tap {
    Tap value, rise;
};

template <class Sample>
struct fractional_call {
    stream_view<Sample> x;
    Sample* output;
    std::size_t count;
    fine_time first_time, step;
    const float* table;
    unsigned branches, depth;
    unsigned sharers; ///< threads for each output on a GPU

    /// If not negative, an output at a whole time is the input so long before, and its
    /// neighbours are not touched.
    int whole_delay;

    std::size_t streams, output_pitch;

    CUDSP_HOST_DEVICE fractional_call of_stream(std::size_t stream) const
    {
        fractional_call one = *this;
        one.x = x.of_stream(stream);
        one.output += stream * output_pitch;
        return one;
    }

    struct place {
        std::int64_t newest;
        unsigned branch;
        float share; ///< of the way to the next branch
        bool is_one_input;
    };

    CUDSP_HOST_DEVICE place place_at(fine_time time) const
    {
        const auto fraction = static_cast<std::uint64_t>(time);
        const __uint128_t scaled = __uint128_t{fraction} * branches;
        return {std::int64_t(time >> 64), unsigned(scaled >> 64),
                float(std::uint32_t(scaled >> 32)) * 0x1p-32F, whole_delay >= 0 && !fraction};
    }
};

/// The CPU's rows are a multiple of so many floats, with zeros at the start.
constexpr unsigned fractional_lanes = 8;

/// For each branch, the table has a row for each float of a sloping_tap. A row starts with the
/// oldest tap, and has it once for each part of a sample.
template <class Sample, class Tap>
void filter_fractions_cpu(const fractional_call<Sample>& call, const queue& on);

/// The table holds sloping_taps as [k / sharers][branch][k mod sharers].
template <class Sample, class Tap>
void filter_fractions_cuda(const fractional_call<Sample>& call, const queue& on);

#define CUDSP_FOR_FRACTIONAL_TYPES(apply)                                                      \
    apply(float, float) apply(cf32, float) apply(cf32, cf32)

} // namespace gr::cudsp::dsp
