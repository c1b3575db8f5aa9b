// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = scale x + bias, rounded and clipped to the range 0 to 255; 0 for NaN
///
/// vlen: samples in an item.
/// scale: the factor.
/// bias: the offset.
class float_to_uchar : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<float_to_uchar>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        std::int64_t vlen = 1,
        float scale = 1.0,
        float bias = 0.0,
        const std::string& device = "auto")
    {
        return create<float_to_uchar>(
            "float_to_uchar",
            {vlen, scale, bias}, device);
    }

    /// The present scale.
    float scale() const
    {
        return std::any_cast<float>(invoke("scale", {}));
    }

    /// Changes scale: the factor.
    void set_scale(float scale)
    {
        invoke("set_scale", {scale});
    }

    /// The present bias.
    float bias() const
    {
        return std::any_cast<float>(invoke("bias", {}));
    }

    /// Changes bias: the offset.
    void set_bias(float bias)
    {
        invoke("set_bias", {bias});
    }
};

} // namespace gr::cudsp
