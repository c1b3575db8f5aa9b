// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/precise.h"

/// The arithmetic of IIR filters: doubles, unless the taps are floats and doubles are slow.
namespace gr::cudsp::dsp
{

/// The type of a tap's real part.
template <class Tap>
using part_of =
    std::conditional_t<std::is_same_v<Tap, float> || std::is_same_v<Tap, cf32>, float, double>;

/// Its bits are the card's own, as those of precise<Sample> are.
template <class Sample, class Tap>
using iir_sum =
    std::conditional_t<std::is_same_v<part_of<Tap>, float>, precise<Sample>, wide<Sample>>;

template <class Tap, class Sample>
CUDSP_HOST_DEVICE iir_sum<Sample, Tap> as_sum(Sample x)
{
    if constexpr (std::is_same_v<part_of<Tap>, float>)
        return refine(x);
    else
        return widen(x);
}

/// sum + tap x. The last of a series must be settled().
template <class Sum, class Tap>
CUDSP_HOST_DEVICE Sum plus_product(Sum sum, Tap tap, Sum x)
{
    if constexpr (std::is_same_v<part_of<Tap>, float>)
        return sum + widen(tap) * x;
    else
        return sum + tap * x;
}

template <class Sum>
CUDSP_HOST_DEVICE Sum settled(Sum sum)
{
    return sum;
}

#if CUDSP_HAS_SLOW_DOUBLES

/// The low part collects what is lost, which takes half the work of a product and a sum.
CUDSP_HOST_DEVICE inline float_pair plus_product(float_pair sum, float tap, float_pair x)
{
    const float_pair product = exact_product(tap, x.high),
                     whole = exact_sum(sum.high, product.high);
    return {whole.high, whole.low + fmaf(tap, x.low, sum.low + product.low)};
}

CUDSP_HOST_DEVICE inline complex_pair plus_product(complex_pair sum, float tap, complex_pair x)
{
    return {plus_product(sum.re, tap, x.re), plus_product(sum.im, tap, x.im)};
}

CUDSP_HOST_DEVICE inline complex_pair plus_product(complex_pair sum, cf32 tap, complex_pair x)
{
    sum = plus_product(sum, tap.re, x);
    return {plus_product(sum.re, -tap.im, x.im), plus_product(sum.im, tap.im, x.re)};
}

CUDSP_HOST_DEVICE inline complex_pair settled(complex_pair sum)
{
    return {float_pair::sum_of(sum.re.high, sum.re.low),
            float_pair::sum_of(sum.im.high, sum.im.low)};
}

#endif

} // namespace gr::cudsp::dsp
