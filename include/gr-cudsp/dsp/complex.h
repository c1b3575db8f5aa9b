// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>
#include <gr-cudsp/dsp/sample_formats.h>

#include <complex>
#include <type_traits>

namespace gr::cudsp::dsp
{

/// std::complex<float> for code that kernels and CPU loops share. It has the same layout, moves
/// in one 8-byte access, and multiplies by the plain formula, with no rescue of infinities.
struct CUDSP_API cf32 {
    alignas(8) float re;
    float im;
};

CUDSP_HOST_DEVICE inline cf32 operator+(cf32 a, cf32 b) { return {a.re + b.re, a.im + b.im}; }
CUDSP_HOST_DEVICE inline cf32 operator-(cf32 a, cf32 b) { return {a.re - b.re, a.im - b.im}; }
CUDSP_HOST_DEVICE inline cf32 operator*(cf32 a, float b) { return {a.re * b, a.im * b}; }
CUDSP_HOST_DEVICE inline cf32 operator*(float a, cf32 b) { return {a * b.re, a * b.im}; }

CUDSP_HOST_DEVICE inline cf32 operator*(cf32 a, cf32 b)
{
    return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

/// sum + a b, in the order that makes four fused multiply-adds.
CUDSP_HOST_DEVICE inline cf32 multiply_add(cf32 a, cf32 b, cf32 sum)
{
    return {sum.re + a.re * b.re - a.im * b.im, sum.im + a.re * b.im + a.im * b.re};
}

CUDSP_HOST_DEVICE inline cf32 to_cf32(cf32 sample) { return sample; }
CUDSP_HOST_DEVICE inline cf32 to_cf32(float sample) { return {sample, 0}; }
CUDSP_HOST_DEVICE inline cf32 to_cf32(sc16 sample)
{
    return {float(sample.i), float(sample.q)};
}

/// The type that shared code uses for T: cf32 for std::complex<float>, else T. Const stays.
template <class T>
using native = std::conditional_t<std::is_same_v<std::remove_const_t<T>, std::complex<float>>,
                                  std::conditional_t<std::is_const_v<T>, const cf32, cf32>, T>;

inline float to_native(float value) { return value; }
inline cf32 to_native(std::complex<float> value) { return {value.real(), value.imag()}; }

template <class T>
CUDSP_HOST_DEVICE native<T>* to_native(T* values)
{
    return reinterpret_cast<native<T>*>(values);
}

} // namespace gr::cudsp::dsp
