// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/precise.h"

#include <cmath>
#include <cstdint>
#include <cstring>

namespace gr::cudsp::dsp
{

/// A turn is 2^64, so sums wrap by themselves and never drift.
using angle64 = std::uint64_t;

constexpr long double two_pi = 6.283185307179586476925286766559L;
constexpr angle64 quarter_turn = angle64{1} << 62;

/// `part` of a turn that measures `whole`. It is rounded up, so that a wave whose period is a
/// whole number of samples is never just short of an edge.
inline angle64 to_angle(long double part, long double whole = two_pi)
{
    return angle64(__int128_t(std::ceil(std::ldexp(std::fmod(part, whole) / whole, 64))));
}

/// From -pi to pi.
inline double to_radians(angle64 phase)
{
    return double(std::ldexp(two_pi * std::int64_t(phase), -64));
}

/// For loops and kernels. NaN and infinity give 0.
CUDSP_HOST_DEVICE inline angle64 angle_of(double turns_per_unit, float units)
{
#if CUDSP_HAS_SLOW_DOUBLES
    // The product of the two mantissas, as integers.
    const std::int64_t bits = __double_as_longlong(turns_per_unit), one = std::int64_t{1} << 52;
    int exponent = 0;
    const int mantissa = int(frexpf(units, &exponent) * 0x1p24F);
    const __int128_t product =
        __int128_t{bits & (one - 1) | one} * (bits < 0 ? -mantissa : mantissa);
    const int shift = int(bits >> 52 & 0x7ff) - 1075 + exponent - 24 + 64;
    if (!(fabsf(units) < INFINITY) || shift >= 64 || shift < -77)
        return 0;
    return shift < 0 ? angle64(product >> -shift) : angle64(product) << shift;
#else
    const double turns = turns_per_unit * units;
    constexpr double drops_fraction = 0x1.8p52;
    const double fraction = turns - (turns + drops_fraction - drops_fraction);
    // From 2 to 4, a double's low 51 bits are its fraction.
    const double fixed_point = (fabs(fraction) <= 1 ? fraction : 0) + 3;
    angle64 bits = 0;
    memcpy(&bits, &fixed_point, sizeof(bits));
    return bits << 13;
#endif
}

CUDSP_HOST_DEVICE inline std::uint32_t top_half(angle64 phase)
{
    return (phase + (1U << 31)) >> 32;
}

/// e^(j phase), within 1e-7.
CUDSP_HOST_DEVICE inline cf32 phasor(angle64 phase)
{
    const std::uint32_t top = top_half(phase), quadrant = (top + (1U << 29)) >> 30;
    const float r = float(std::int32_t(top - (quadrant << 30))) * (6.28318531F * 0x1p-32F);
    const float s = r * r;
    const float sine =
        r + r * s * (-1.0F / 6 + s * (1.0F / 120 + s * (-1.0F / 5040 + s * (1.0F / 362880))));
    const float cosine =
        1 + s * (-0.5F + s * (1.0F / 24 + s * (-1.0F / 720 + s * (1.0F / 40320))));
    const float re = quadrant & 1 ? -sine : cosine, im = quadrant & 1 ? cosine : sine;
    return {quadrant & 2 ? -re : re, quadrant & 2 ? -im : im};
}

/// The phasor, or NaN if `cause` is not finite.
CUDSP_HOST_DEVICE inline cf32 phasor_of(angle64 phase, float cause)
{
    return phasor(phase) + cf32{0 * cause, 0 * cause};
}

struct oscillator {
    angle64 phase = 0, step = 0;
    std::uint64_t position = 0; ///< samples since the stream began

    CUDSP_HOST_DEVICE angle64 after(std::uint64_t samples) const
    {
        return phase + samples * step;
    }
    oscillator turned(angle64 angle) const { return {phase + angle, step, position}; }
    void advance(std::uint64_t samples) { phase = after(samples), position += samples; }
};

} // namespace gr::cudsp::dsp
