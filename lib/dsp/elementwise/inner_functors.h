// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/arithmetic.h>

#include "core/divisor.h"
#include "dsp/phase.h"

/// Functors that are steps within blocks. run_functor() runs one.
namespace gr::cudsp::dsp
{

struct real_to_complex {
    CUDSP_HOST_DEVICE cf32 operator()(float x) const { return {x, 0}; }
};

struct parts_to_complex {
    CUDSP_HOST_DEVICE cf32 operator()(float re, float im) const { return {re, im}; }
};

struct char_to_short {
    CUDSP_HOST_DEVICE std::int16_t operator()(std::int8_t x) const { return x; }
};

struct swapped_shorts {
    float factor;
    CUDSP_HOST_DEVICE cf32 operator()(sc16 x) const { return {factor * x.q, factor * x.i}; }
};

struct mixer {
    oscillator local;
    CUDSP_HOST_DEVICE cf32 operator()(cf32 x, sample_index n) const
    {
        // Spelled out, so that the compiler cannot round the ends of a call in another way.
        const cf32 tone = phasor(local.after(n.value));
        return {fmaf(x.re, tone.re, -x.im * tone.im), fmaf(x.re, tone.im, x.im * tone.re)};
    }
    unsigned on_cpu(cf32* y, const cf32* x, sample_index first, unsigned count) const;
};

template <class T>
struct sinusoid {
    oscillator local;
    float amplitude;
    T offset;

    CUDSP_HOST_DEVICE T operator()(sample_index n) const
    {
        const cf32 y = amplitude * phasor(local.after(n.value));
        if constexpr (std::is_same_v<T, float>)
            return y.re + offset;
        else
            return y + offset;
    }
    unsigned on_cpu(T* y, sample_index first, unsigned count) const;
};

/// Square, triangle and saw. Q is a quarter turn behind I.
template <class T>
struct straight_wave {
    oscillator local;
    float level, slope, peak_slope, jump;
    T offset;

    CUDSP_HOST_DEVICE float at(angle64 phase) const
    {
        const float u = float(std::int32_t(top_half(phase))) * 0x1p-32F;
        return level + slope * u + peak_slope * fabsf(u) + (u < 0 ? jump : 0);
    }

    CUDSP_HOST_DEVICE T operator()(sample_index n) const
    {
        const angle64 phase = local.after(n.value);
        if constexpr (std::is_same_v<T, float>)
            return at(phase) + offset;
        else
            return cf32{at(phase), at(phase - quarter_turn)} + offset;
    }
};

struct phase_modulation {
    double turns_per_unit;
    CUDSP_HOST_DEVICE cf32 operator()(float x) const
    {
        return phasor_of(angle_of(turns_per_unit, x), x);
    }
};

// The rest are for the GPU, where one thread an output suits them.

template <class Operation, class T>
struct with_elements {
    const T* constants;
    divisor vlen;

    CUDSP_HOST_DEVICE T operator()(T x, sample_index n) const
    {
        return Operation{}(x, constants[vlen.remainder(n.value)]);
    }
};

template <class Index, class T>
struct table_entry {
    const Index* indices;
    const T* table; ///< the rows, then one of zeros
    std::uint32_t rows;
    divisor width;
    int* met_bad_index;

    CUDSP_HOST_DEVICE T operator()(sample_index n) const
    {
        const std::uint32_t row = indices[width.quotient(n.value)];
        if (row >= rows)
            *met_bad_index = 1;
        return table[(row < rows ? row : rows) * width.value + width.remainder(n.value)];
    }
};

using part_functors =
    type_list<real_to_complex, parts_to_complex, char_to_short, swapped_shorts, mixer,
              sinusoid<float>, sinusoid<cf32>, straight_wave<float>, straight_wave<cf32>,
              phase_modulation, with_elements<add<float>, float>,
              with_elements<add<cf32>, cf32>, with_elements<multiply<float>, float>,
              with_elements<multiply<cf32>, cf32>, table_entry<std::uint8_t, float>,
              table_entry<std::uint8_t, cf32>, table_entry<std::int16_t, float>,
              table_entry<std::int16_t, cf32>, table_entry<std::int32_t, float>,
              table_entry<std::int32_t, cf32>>;

} // namespace gr::cudsp::dsp
