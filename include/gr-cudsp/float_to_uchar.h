// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/conversions.h>
#include <gr-cudsp/elementwise.h>

namespace gr::cudsp
{

/// y = scale x + bias, to the nearest with halves to even, and kept from 0 to 255; 0 for NaN.
struct float_to_uchar : elementwise<float_to_uchar, dsp::float_to_uchar> {
    using elementwise::elementwise;
    static sptr make(std::int64_t vlen = 1, float scale = 1, float bias = 0,
                     const std::string& device = "auto")
    {
        return create({scale, bias}, vlen, device);
    }
    float scale() const { return get<float>("scale"); }
    void set_scale(float scale) { set_parameter("scale", scale); }
    float bias() const { return get<float>("bias"); }
    void set_bias(float bias) { set_parameter("bias", bias); }
};

} // namespace gr::cudsp
