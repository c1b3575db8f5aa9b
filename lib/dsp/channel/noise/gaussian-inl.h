// SPDX-License-Identifier: GPL-3.0-or-later
// The vector twins of gaussian.cuh. Highway includes this once for each instruction set.
#if defined(CUDSP_GAUSSIAN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CUDSP_GAUSSIAN_INL_H
#undef CUDSP_GAUSSIAN_INL_H
#else
#define CUDSP_GAUSSIAN_INL_H
#endif

#include <gr-cudsp/dsp/complex.h>

#include "dsp/channel/noise/random_stream.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gr::cudsp::dsp::HWY_NAMESPACE
{

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, 16> floats;
constexpr hn::Rebind<std::int32_t, decltype(floats)> ints;
constexpr hn::Rebind<std::uint32_t, decltype(floats)> words;
constexpr std::size_t lanes = hn::MaxLanes(floats);
using float_vector = hn::Vec<decltype(floats)>;
using word_vector = hn::Vec<decltype(words)>;

struct complex_vector {
    float_vector re, im;
};

/// A Planar has an array for each rail.
template <class Planar>
HWY_INLINE complex_vector load(const Planar& from, int index)
{
    return {hn::LoadU(floats, from.re + index), hn::LoadU(floats, from.im + index)};
}

template <class Planar>
HWY_INLINE void store(const complex_vector& value, Planar& to, int index)
{
    hn::Store(value.re, floats, to.re + index);
    hn::Store(value.im, floats, to.im + index);
}

HWY_INLINE complex_vector broadcast(cf32 value)
{
    return {hn::Set(floats, value.re), hn::Set(floats, value.im)};
}

HWY_INLINE complex_vector multiply_add(const complex_vector& a, const complex_vector& b,
                                       const complex_vector& sum)
{
    return {hn::NegMulAdd(a.im, b.im, hn::MulAdd(a.re, b.re, sum.re)),
            hn::MulAdd(a.im, b.re, hn::MulAdd(a.re, b.im, sum.im))};
}

HWY_INLINE complex_vector operator+(const complex_vector& a, const complex_vector& b)
{
    return {a.re + b.re, a.im + b.im};
}

HWY_INLINE complex_vector operator*(float_vector factor, const complex_vector& value)
{
    return {factor * value.re, factor * value.im};
}

HWY_INLINE complex_vector operator*(const complex_vector& a, const complex_vector& b)
{
    return multiply_add(a, b, broadcast({}));
}

struct word_pairs {
    word_vector first, second;
};

/// The stream's words in pairs, from pair number `first_pair`, which is even. This is
/// Philox4x32-10 with a block in each 64-bit lane, where the wide products need no shuffling.
/// Each round waits for the last, so several vectors at once take little longer than one.
template <std::size_t Vectors>
HWY_INLINE void random_pairs(const random_stream& stream, std::uint64_t first_pair,
                             word_pairs* pairs)
{
    const hn::Repartition<std::uint64_t, decltype(floats)> wide;
    hn::Vec<decltype(wide)> blocks[Vectors][4];
    for (std::size_t v = 0; v < Vectors; v++) {
        auto& [x0, x1, x2, x3] = blocks[v];
        x0 = hn::Iota(wide, 0) + hn::Set(wide, (first_pair + v * lanes) / 2);
        x1 = hn::ShiftRight<32>(x0);
        x2 = hn::Set(wide, stream.lane);
        x3 = hn::Set(wide, static_cast<std::uint32_t>(stream.purpose));
    }
    auto key0 = hn::Set(wide, stream.seed), key1 = hn::Set(wide, stream.seed >> 32);
#pragma GCC unroll 10
    for (int round = 0; round < 10; round++) {
#pragma GCC unroll 4
        for (auto& [x0, x1, x2, x3] : blocks) {
            const auto p0 = hn::MulEven(hn::BitCast(words, x0), hn::Set(words, PHILOX_M4x32_0));
            const auto p1 = hn::MulEven(hn::BitCast(words, x2), hn::Set(words, PHILOX_M4x32_1));
            x0 = hn::Xor3(hn::ShiftRight<32>(p1), x1, key0);
            x2 = hn::Xor3(hn::ShiftRight<32>(p0), x3, key1);
            x1 = p1;
            x3 = p0;
        }
        key0 = key0 + hn::Set(wide, PHILOX_W32_0);
        key1 = key1 + hn::Set(wide, PHILOX_W32_1);
    }
    for (const auto& [x0, x1, x2, x3] : blocks)
        *pairs++ = {
            hn::OddEven(hn::BitCast(words, hn::ShiftLeft<32>(x2)), hn::BitCast(words, x0)),
            hn::OddEven(hn::BitCast(words, hn::ShiftLeft<32>(x3)), hn::BitCast(words, x1))};
}

/// A run of a stream's pairs. Drawing them all first, and using them in a loop of its own, is
/// twice as quick as one loop that is too long for the CPU to overlap its turns.
template <int MostPairs>
struct drawn_pairs {
    static constexpr std::size_t at_once = lanes == 16 ? 4 : 2; // as the registers allow
    static_assert(MostPairs % (at_once * lanes) == 0);

    word_pairs vectors[MostPairs / lanes];

    HWY_NOINLINE drawn_pairs(const random_stream stream, std::uint64_t first_pair,
                             std::size_t count)
    {
        for (std::size_t at = 0; at < count; at += at_once * lanes)
            random_pairs<at_once>(stream, first_pair + at, vectors + at / lanes);
    }

    /// The vector that starts with this pair.
    const word_pairs& operator[](std::size_t pair) const { return vectors[pair / lanes]; }
};

HWY_INLINE float_vector to_turns(word_vector phase)
{
    return hn::ConvertTo(floats, hn::BitCast(ints, phase)) * hn::Set(floats, 0x1p-32f);
}

/// The coefficients start with that of the highest power.
template <class... Floats>
HWY_INLINE float_vector polynomial(float_vector x, float first, Floats... others)
{
    auto sum = hn::Set(floats, first);
    ((sum = hn::MulAdd(sum, x, hn::Set(floats, others))), ...);
    return sum;
}

/// For fewer than 2^21 turns. The polynomials are minimax fits, within 6e-8.
HWY_INLINE complex_vector phasor(float_vector turns)
{
    // The sum is rounded to whole half turns, and its last bit says if they are odd.
    const auto two = hn::Set(floats, 2), large = hn::Set(floats, 0x1.8p23f);
    const auto halves = hn::MulAdd(turns, two, large);
    const auto sign = hn::BitCast(floats, hn::ShiftLeft<31>(hn::BitCast(words, halves)));
    const auto x = hn::MulAdd(turns, two, large - halves), square = x * x;
    const auto cosine =
        polynomial(square, 0.220080659f, -1.33209383f, 4.05845118f, -4.93479538f, 1.0f);
    const auto sine = x * polynomial(square, 0.077220127f, -0.59804517f, 2.55003142f,
                                     -5.16770697f, 3.1415925f);
    return {hn::Xor(cosine, sign), hn::Xor(sine, sign)};
}

/// Minus the logarithm of a share between 0 and 1. The fit is within 3e-8 of its value.
HWY_INLINE float_vector exponential(word_vector word)
{
    // odd = 2^power (1 + x), with 1 + x between the roots of a half and of two.
    constexpr std::int32_t root_of_half = 0x3f3504f3;
    const auto odd = hn::BitCast(ints, hn::ShiftRight<1>(word) | hn::Set(words, 1));
    const auto bits = hn::BitCast(ints, hn::ConvertTo(floats, odd));
    const auto power = hn::ShiftRight<23>(bits - hn::Set(ints, root_of_half));
    const auto x = hn::BitCast(floats, bits - hn::ShiftLeft<23>(power)) - hn::Set(floats, 1);
    const auto curve = polynomial(x, -0.0873483643f, 0.143075183f, -0.149179742f, 0.165705085f,
                                  -0.199620724f, 0.250017554f, -0.333339512f, 0.499999911f);
    return hn::MulAdd(hn::ConvertTo(floats, hn::Set(ints, 31) - power),
                      hn::Set(floats, float(M_LN2)), hn::MulSub(x * x, curve, x));
}

HWY_INLINE complex_vector gaussian(const word_pairs& pairs)
{
    const auto radius = hn::Sqrt(exponential(pairs.first));
    return radius * phasor(to_turns(pairs.second));
}

HWY_INLINE float_vector real_gaussian(const word_pairs& pairs)
{
    return hn::Set(floats, root_two) * gaussian(pairs).re;
}

} // namespace gr::cudsp::dsp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
