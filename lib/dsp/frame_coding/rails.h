// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/frame_coding/frame_coding.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <stdexcept>

/// The arithmetic on one rail, which the CPU's loops and the kernels share.
namespace gr::cudsp::dsp::rails
{

struct int24 {
    std::uint8_t bytes[3];
};

/// In shifts, which compilers know and vectorise.
template <class Stored>
CUDSP_HOST_DEVICE inline Stored reversed(Stored value)
{
    using word = std::conditional_t<
        sizeof(Stored) <= 2, std::uint16_t,
        std::conditional_t<sizeof(Stored) <= 4, std::uint32_t, std::uint64_t>>;
    word from = 0, to = 0;
    memcpy(&from, &value, sizeof(Stored));
    for (std::size_t i = 0; i < sizeof(Stored); i++)
        to |= word(from >> 8 * i & 0xFF) << 8 * (sizeof(Stored) - 1 - i);
    memcpy(&value, &to, sizeof(Stored));
    return value;
}

template <class Stored>
struct rounded {
    Stored value;
    float exact, error; ///< in steps; 0 for floats
    int is_clipped;
};

template <class Stored, bool is_big_endian>
struct rail {
    using stored = Stored;
    static constexpr bool is_integer = !std::is_floating_point_v<Stored>;
    static constexpr bool can_be_written = !std::is_same_v<Stored, int24>;
    static constexpr float full_scale =
        is_integer ? float(1ULL << (8 * sizeof(Stored) - 1)) : 1;

    double zero;

    CUDSP_HOST_DEVICE static Stored in_order(Stored value)
    {
        if constexpr (is_big_endian)
            value = reversed(value);
        return value;
    }

    CUDSP_HOST_DEVICE float decode(Stored value) const
    {
        value = in_order(value);
        if constexpr (!can_be_written)
            return float(value.bytes[0] + 256 * value.bytes[1] +
                         65536 * std::int8_t(value.bytes[2])) *
                   (1 / full_scale);
        else if constexpr (is_integer)
            return (float(value) - float(zero)) * (1 / full_scale);
        else
            return float(value);
    }

    /// `may_clip` can be false for a number that is smaller than headroom().
    template <bool may_clip = true>
    CUDSP_HOST_DEVICE rounded<Stored> encode(float value) const
    {
        if constexpr (is_integer) {
            if constexpr (may_clip) {
                value = value == value ? value : 0; // NOLINT(misc-redundant-expression)
                value = value > -2 ? value : -2;
                value = value < 2 ? value : 2;
            }
            value *= full_scale;
            const real exact = real(value) + real(zero), steps = std::rint(exact);
            real held = steps;
            if constexpr (may_clip) {
                held = held > least ? held : least;
                held = held < most ? held : most;
            }
            return {in_order(Stored(held)), value, float(exact - steps),
                    may_clip && held != steps};
        } else {
            return {in_order(Stored(value)), 0, 0, 0};
        }
    }

    /// The amplitude below which nothing clips.
    float headroom() const { return float(std::min(most - zero, zero - least) / full_scale); }

private:
    using real = std::conditional_t<(sizeof(Stored) < 4), float, double>;
    static constexpr real least = std::is_signed_v<Stored> ? -real(full_scale) : 0;
    static constexpr real most = least + 2 * real(full_scale) - 1;
};

/// Calls visit() with the format's rail.
template <class Visit>
void with_rail(const frame_format& format, const Visit& visit)
{
    const auto tries = [&](char kind, auto value) {
        using stored = decltype(value);
        if (format.kind != kind || format.rail_bytes != sizeof(stored))
            return false;
        if (format.is_big_endian)
            visit(rail<stored, (sizeof(stored) > 1)>{format.zero});
        else
            visit(rail<stored, false>{format.zero});
        return true;
    };
    if (!(tries('f', float{}) || tries('f', double{}) || tries('i', std::int8_t{}) ||
          tries('i', std::int16_t{}) || tries('i', int24{}) || tries('i', std::int32_t{}) ||
          tries('u', std::uint8_t{}) || tries('u', std::uint16_t{}) ||
          tries('u', std::uint32_t{})))
        throw std::invalid_argument("a recording cannot hold I and Q values of this type");
}

/// As with_rail(), for those that can be written.
template <class Visit>
void with_written_rail(const frame_format& format, const Visit& visit)
{
    with_rail(format, [&](auto rail) {
        if constexpr (decltype(rail)::can_be_written)
            visit(rail);
        else
            throw std::invalid_argument("24-bit samples can be read, but not written");
    });
}

} // namespace gr::cudsp::dsp::rails
