// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/wide.h"

/// Most cards work in double precision at 1/32 or 1/64 of their rate in float.
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ != 700 && __CUDA_ARCH__ != 800 &&                  \
    __CUDA_ARCH__ != 900 && __CUDA_ARCH__ != 1000
#define CUDSP_HAS_SLOW_DOUBLES 1
#else
#define CUDSP_HAS_SLOW_DOUBLES 0
#endif

/// precise<Sample> has 46 bits or more, and is for work on every sample. It has the size of
/// wide<Sample>, but not its bits: convert it before the host reads it.
namespace gr::cudsp::dsp
{

#if CUDSP_HAS_SLOW_DOUBLES

/// A float and what rounding to it left out.
struct alignas(double) float_pair {
    float high, low;

    float_pair() = default;
    constexpr float_pair(float x, float rest = 0) : high(x), low(rest) {}
    constexpr float_pair(int x) : float_pair(float(x)) {}
    CUDSP_HOST_DEVICE float_pair(double x) : high(float(x)), low(rest_of(high, float(x - high)))
    {
    }
    explicit constexpr operator float() const { return high; }
    explicit constexpr operator double() const { return double(high) + low; }

    /// Infinity stays what it is.
    CUDSP_HOST_DEVICE static float rest_of(float whole, float rest)
    {
        return fabsf(whole) < INFINITY ? rest : 0;
    }

    CUDSP_HOST_DEVICE static float_pair sum_of(float large, float small)
    {
        const float sum = large + rest_of(large, small);
        return {sum, rest_of(sum, small - (sum - large))};
    }
};

CUDSP_HOST_DEVICE inline float_pair exact_sum(float a, float b)
{
    const float sum = a + b, of_b = sum - a;
    return {sum, (a - (sum - of_b)) + (b - of_b)};
}

CUDSP_HOST_DEVICE inline float_pair exact_product(float a, float b)
{
    const float product = __fmul_rn(a, b); // which is never fused with a sum
    return {product, fmaf(a, b, -product)};
}

CUDSP_HOST_DEVICE inline float_pair operator+(float_pair a, float_pair b)
{
    const auto [sum, lost] = exact_sum(a.high, b.high);
    return float_pair::sum_of(sum, lost + (a.low + b.low));
}

CUDSP_HOST_DEVICE inline float_pair operator-(float_pair a, float_pair b)
{
    return a + float_pair{-b.high, -b.low};
}

CUDSP_HOST_DEVICE inline float_pair operator*(float_pair a, float_pair b)
{
    const auto [product, lost] = exact_product(a.high, b.high);
    return float_pair::sum_of(product, fmaf(a.high, b.low, fmaf(a.low, b.high, lost)));
}

constexpr bool operator<(float_pair a, float_pair b)
{
    return a.high < b.high || (a.high == b.high && a.low < b.low);
}

struct alignas(cf64) complex_pair {
    float_pair re, im;

    complex_pair() = default;
    constexpr complex_pair(float_pair real, float_pair imaginary) : re(real), im(imaginary) {}
    CUDSP_HOST_DEVICE complex_pair(cf64 x) : re(x.re), im(x.im) {}
    explicit constexpr operator cf64() const { return {double(re), double(im)}; }
};

CUDSP_HOST_DEVICE inline complex_pair operator+(complex_pair a, complex_pair b)
{
    return {a.re + b.re, a.im + b.im};
}

CUDSP_HOST_DEVICE inline complex_pair operator*(float_pair a, complex_pair b)
{
    return {a * b.re, a * b.im};
}

constexpr float_pair refine(float x) { return x; }
constexpr complex_pair refine(cf32 x) { return {x.re, x.im}; }
constexpr float narrow(float_pair x) { return x.high; }
constexpr cf32 narrow(complex_pair x) { return {x.re.high, x.im.high}; }

#else

template <class Sample>
CUDSP_HOST_DEVICE wide<Sample> refine(Sample x)
{
    return widen(x);
}

#endif

template <class Sample>
using precise = decltype(refine(Sample{}));

} // namespace gr::cudsp::dsp
