// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/float_math.h>
#include <gr-cudsp/dsp/elementwise/functor.h>

namespace gr::cudsp::dsp
{

template <class T>
struct add {
    CUDSP_HOST_DEVICE T operator()(T a, T b) const { return a + b; }
    static constexpr int least_inputs = 1;
};

template <class T>
struct sub {
    CUDSP_HOST_DEVICE T operator()(T a, T b) const { return a - b; }
    static constexpr int least_inputs = 1;
};

template <class T>
struct multiply {
    CUDSP_HOST_DEVICE T operator()(T a, T b) const { return a * b; }
    static constexpr int least_inputs = 1;
};

/// Stops at a divisor so large or small that its square might not fit a float.
CUDSP_API unsigned divide_ordinary(cf32* y, const cf32* a, const cf32* b, unsigned count);

template <class T>
struct divide {
    CUDSP_HOST_DEVICE T operator()(T a, T b) const { return quotient(a, b); }
    unsigned on_cpu(T* y, const T* a, const T* b, unsigned count) const
    {
        if constexpr (std::is_same_v<T, cf32>)
            return divide_ordinary(y, a, b, count);
        else
            return 0;
    }
    static constexpr int least_inputs = 2;
};

template <class T>
struct add_const {
    T k;
    CUDSP_HOST_DEVICE T operator()(T x) const { return x + k; }
};

template <class T>
struct multiply_const {
    T k;
    CUDSP_HOST_DEVICE T operator()(T x) const { return k * x; }
};

struct conjugate_cc {
    CUDSP_HOST_DEVICE cf32 operator()(cf32 x) const { return conjugate(x); }
    CUDSP_API unsigned on_cpu(cf32* y, const cf32* x, unsigned count) const;
};

struct multiply_conjugate_cc {
    CUDSP_HOST_DEVICE cf32 operator()(cf32 a, cf32 b) const { return a * conjugate(b); }
};

struct complex_to_mag_squared {
    CUDSP_HOST_DEVICE float operator()(cf32 x) const { return x.re * x.re + x.im * x.im; }
    CUDSP_API unsigned on_cpu(float* y, const cf32* x, unsigned count) const;
};

using arithmetic_functors =
    type_list<add<cf32>, add<float>, sub<cf32>, sub<float>, multiply<cf32>, multiply<float>,
              divide<cf32>, divide<float>, add_const<cf32>, add_const<float>,
              multiply_const<cf32>, multiply_const<float>, conjugate_cc, multiply_conjugate_cc,
              complex_to_mag_squared>;

} // namespace gr::cudsp::dsp
