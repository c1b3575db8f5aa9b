// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/functor.h>

namespace gr::cudsp::dsp
{

/// As in stock, a NaN is kept only if it comes first.
template <class T>
struct extreme_of {
    bool takes_smallest;
    CUDSP_HOST_DEVICE T operator()(T a, T b) const
    {
        const T smaller = b < a ? b : a, larger = b > a ? b : a;
        return takes_smallest ? smaller : larger;
    }
    static constexpr int least_inputs = 1;
};

using extreme_functors =
    type_list<extreme_of<float>, extreme_of<std::int32_t>, extreme_of<std::int16_t>>;

} // namespace gr::cudsp::dsp
