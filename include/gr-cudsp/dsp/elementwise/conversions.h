// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/float_math.h>
#include <gr-cudsp/dsp/elementwise/functor.h>

namespace gr::cudsp::dsp
{

struct complex_to_mag {
    CUDSP_HOST_DEVICE float operator()(cf32 x) const { return magnitude(x); }
    CUDSP_API unsigned on_cpu(float* y, const cf32* x, unsigned count) const;
};

struct complex_to_arg {
    CUDSP_HOST_DEVICE float operator()(cf32 x) const { return angle(x); }
};

struct complex_to_magphase {
    CUDSP_HOST_DEVICE two<float, float> operator()(cf32 x) const
    {
        return {magnitude(x), angle(x)};
    }
};

/// The most negative integer stays as it is.
template <class T>
struct absolute {
    CUDSP_HOST_DEVICE T operator()(T x) const
    {
        if constexpr (std::is_integral_v<T>)
            return T(x < 0 ? 0 - std::uint32_t(x) : std::uint32_t(x));
        else
            return fabsf(x);
    }
};

struct complex_to_real {
    CUDSP_HOST_DEVICE float operator()(cf32 x) const { return x.re; }
};

struct complex_to_imag {
    CUDSP_HOST_DEVICE float operator()(cf32 x) const { return x.im; }
};

struct float_to_short {
    float scale;
    CUDSP_HOST_DEVICE std::int16_t operator()(float x) const
    {
        return rounded<std::int16_t>(scale * x);
    }
    CUDSP_API unsigned on_cpu(std::int16_t* y, const float* x, unsigned count) const;
};

struct float_to_char {
    float scale;
    CUDSP_HOST_DEVICE std::int8_t operator()(float x) const
    {
        return rounded<std::int8_t>(scale * x);
    }
    CUDSP_API unsigned on_cpu(std::int8_t* y, const float* x, unsigned count) const;
};

struct short_to_float {
    float scale;
    CUDSP_HOST_DEVICE float operator()(std::int16_t x) const { return float(x) * (1 / scale); }
};

struct char_to_float {
    float scale;
    CUDSP_HOST_DEVICE float operator()(std::int8_t x) const { return float(x) * (1 / scale); }
};

struct float_to_uchar {
    float scale, bias;
    CUDSP_HOST_DEVICE std::uint8_t operator()(float x) const
    {
        return rounded<std::uint8_t>(scale * x + bias);
    }
};

struct uchar_to_float {
    CUDSP_HOST_DEVICE float operator()(std::uint8_t x) const { return x; }
};

struct nlog10_ff {
    float n, k;
    CUDSP_HOST_DEVICE float operator()(float x) const
    {
        return n * logarithm_10(x < FLT_MIN ? FLT_MIN : x) + k;
    }
    CUDSP_API unsigned on_cpu(float* y, const float* x, unsigned count) const;
};

struct quadrature_demod_cf {
    float gain;
    CUDSP_HOST_DEVICE float operator()(cf32 x, previous<cf32> before) const
    {
        return gain * angle(x * conjugate(before.value));
    }
};

using conversion_functors =
    type_list<complex_to_mag, complex_to_arg, complex_to_real, complex_to_imag, float_to_short,
              float_to_char, short_to_float, char_to_float, float_to_uchar, uchar_to_float,
              nlog10_ff, quadrature_demod_cf, complex_to_magphase, absolute<float>,
              absolute<std::int32_t>, absolute<std::int16_t>>;

} // namespace gr::cudsp::dsp
