// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/float_math.h>
#include <gr-cudsp/dsp/elementwise/functor.h>

namespace gr::cudsp::dsp
{

struct complex_to_mag {
    CUDSP_HOST_DEVICE float operator()(cf32 x) const { return magnitude(x); }
    CUDSP_API unsigned on_cpu(float* y, const cf32* x, unsigned count) const;
    static constexpr about info{"complex_to_mag", "blocks", "Complex to Mag", "y = |x|"};
    static constexpr std::tuple parameters{vlen_argument{}};
};

struct complex_to_arg {
    CUDSP_HOST_DEVICE float operator()(cf32 x) const { return angle(x); }
    static constexpr about info{"complex_to_arg", "blocks", "Complex to Arg",
                                "y = arg x, from -pi to pi; 0 for a zero"};
    static constexpr std::tuple parameters{vlen_argument{}};
};

struct complex_to_real {
    CUDSP_HOST_DEVICE float operator()(cf32 x) const { return x.re; }
    static constexpr about info{"complex_to_real", "blocks", "Complex to Real", "y = I"};
    static constexpr std::tuple parameters{vlen_argument{}};
};

struct complex_to_imag {
    CUDSP_HOST_DEVICE float operator()(cf32 x) const { return x.im; }
    static constexpr about info{"complex_to_imag", "blocks", "Complex to Imag", "y = Q"};
    static constexpr std::tuple parameters{vlen_argument{}};
};

struct float_to_short {
    float scale;
    CUDSP_HOST_DEVICE std::int16_t operator()(float x) const
    {
        return rounded<std::int16_t>(scale * x);
    }
    CUDSP_API unsigned on_cpu(std::int16_t* y, const float* x, unsigned count) const;
    static constexpr about info{"float_to_short", "blocks", "Float to Short",
                                "y = scale x, rounded and saturated; 0 for NaN"};
    static constexpr std::tuple parameters{
        vlen_argument{}, parameter{"scale", &float_to_short::scale, "the factor", nullptr, 1}};
};

struct float_to_char {
    float scale;
    CUDSP_HOST_DEVICE std::int8_t operator()(float x) const
    {
        return rounded<std::int8_t>(scale * x);
    }
    CUDSP_API unsigned on_cpu(std::int8_t* y, const float* x, unsigned count) const;
    static constexpr about info{"float_to_char", "blocks", "Float to Char",
                                float_to_short::info.formula};
    static constexpr std::tuple parameters{
        vlen_argument{}, parameter{"scale", &float_to_char::scale, "the factor", nullptr, 1}};
};

struct short_to_float {
    float scale;
    CUDSP_HOST_DEVICE float operator()(std::int16_t x) const { return float(x) * (1 / scale); }
    static constexpr about info{"short_to_float", "blocks", "Short to Float", "y = x / scale"};
    static constexpr std::tuple parameters{
        vlen_argument{}, parameter{"scale", &short_to_float::scale, "the divisor", nullptr, 1}};
};

struct char_to_float {
    float scale;
    CUDSP_HOST_DEVICE float operator()(std::int8_t x) const { return float(x) * (1 / scale); }
    static constexpr about info{"char_to_float", "blocks", "Char to Float",
                                "y = x / scale, with x signed"};
    static constexpr std::tuple parameters{
        vlen_argument{}, parameter{"scale", &char_to_float::scale, "the divisor", nullptr, 1}};
};

struct float_to_uchar {
    float scale, bias;
    CUDSP_HOST_DEVICE std::uint8_t operator()(float x) const
    {
        return rounded<std::uint8_t>(scale * x + bias);
    }
    static constexpr about info{
        "float_to_uchar", "blocks", "Float to UChar",
        "y = scale x + bias, rounded and kept from 0 to 255; 0 for NaN"};
    static constexpr std::tuple parameters{
        vlen_argument{}, parameter{"scale", &float_to_uchar::scale, "the factor", nullptr, 1},
        parameter{"bias", &float_to_uchar::bias, "the offset", nullptr, 0}};
};

struct uchar_to_float {
    CUDSP_HOST_DEVICE float operator()(std::uint8_t x) const { return x; }
    static constexpr about info{"uchar_to_float", "blocks", "UChar to Float",
                                "y = x, from 0 to 255"};
    static constexpr std::tuple<> parameters{};
};

struct nlog10_ff {
    float n, k;
    CUDSP_HOST_DEVICE float operator()(float x) const
    {
        return n * logarithm_10(x < FLT_MIN ? FLT_MIN : x) + k;
    }
    CUDSP_API unsigned on_cpu(float* y, const float* x, unsigned count) const;
    static constexpr about info{"nlog10_ff", "blocks", "Log10",
                                "y = n log10(max(x, 1.18e-38)) + k"};
    static constexpr std::tuple parameters{
        parameter{"n", &nlog10_ff::n, "the factor", nullptr, 1}, vlen_argument{},
        parameter{"k", &nlog10_ff::k, "the offset", nullptr, 0}};
};

struct quadrature_demod_cf {
    float gain;
    CUDSP_HOST_DEVICE float operator()(cf32 x, previous<cf32> before) const
    {
        return gain * angle(x * conjugate(before.value));
    }
    static constexpr about info{"quadrature_demod_cf", "analog", "Quadrature Demod",
                                "y[n] = gain arg(x[n] conj x[n - 1])"};
    static constexpr std::tuple parameters{
        parameter{"gain", &quadrature_demod_cf::gain, "the output for a radian a sample"}};
};

using conversion_functors =
    type_list<complex_to_mag, complex_to_arg, complex_to_real, complex_to_imag, float_to_short,
              float_to_char, short_to_float, char_to_float, float_to_uchar, uchar_to_float,
              nlog10_ff, quadrature_demod_cf>;

} // namespace gr::cudsp::dsp
