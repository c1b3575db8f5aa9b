// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/complex.h>

#include "dsp/channel/noise/random_stream.h"

// The CPU's twins of these are in gaussian-inl.h.
namespace gr::cudsp::dsp
{

/// A 32-bit phase as turns from -1/2 to 1/2.
__device__ inline float to_turns(std::uint32_t phase) { return std::int32_t(phase) * 0x1p-32f; }

/// exp(j 2 pi turns), within 5e-7, for fewer than 2^22 turns.
__device__ inline cf32 phasor(float turns)
{
    // rintf() would take the unit that the sine and cosine wait for.
    constexpr float large = 0x1.8p23f;
    cf32 result;
    __sincosf(two_pi * (turns - (turns + large - large)), &result.im, &result.re);
    return result;
}

/// The same of a 32-bit phase.
__device__ inline cf32 phasor_of(std::uint32_t phase)
{
    cf32 result;
    __sincosf(two_pi * 0x1p-32f * std::int32_t(phase), &result.im, &result.re);
    return result;
}

/// Exponentially distributed with mean 1, up to 21.5. The word's lowest two bits are not used.
__device__ inline float exponential(std::uint32_t word)
{
    return -logf(std::int32_t(word >> 1 | 1) * 0x1p-31f);
}

/// exponential(), in a third of the instructions. The hardware's logarithm errs by up to 2e-7,
/// so small values come from a series.
__device__ inline float quick_exponential(std::uint32_t word)
{
    const float uniform = std::int32_t(word >> 1 | 1) * 0x1p-31f, rest = 1 - uniform;
    float bits;
    asm("lg2.approx.ftz.f32 %0, %1;" : "=f"(bits) : "f"(uniform));
    const float series = rest * (1 + rest * (0.5f + rest * (1.0f / 3 + rest * 0.2625f)));
    return rest < 1.0f / 16 ? series : -0.693147181f * bits;
}

/// Complex Gaussian of unit power, by Box and Muller.
__device__ inline cf32 gaussian(std::uint32_t radius_word, std::uint32_t angle_word)
{
    float radius; // within two roundings of sqrtf(), in one instruction
    asm("sqrt.approx.ftz.f32 %0, %1;" : "=f"(radius) : "f"(quick_exponential(radius_word)));
    return radius * phasor_of(angle_word);
}

/// Real Gaussian of unit variance. The exact cosine keeps a bias from growing in a random walk.
__device__ inline float real_gaussian(std::uint32_t radius_word, std::uint32_t angle_word)
{
    float sine, cosine;
    sincospif(2 * to_turns(angle_word), &sine, &cosine);
    return root_two * sqrtf(exponential(radius_word)) * cosine;
}

} // namespace gr::cudsp::dsp
