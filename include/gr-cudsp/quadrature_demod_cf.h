// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y[n] = gain arg(x[n] conj x[n - 1]), and y[0] = 0.
///
/// gain: the output for a frequency of one radian per sample.
/// vlen: samples in an item, each processed as a separate stream.
class quadrature_demod_cf : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<quadrature_demod_cf>;
    using operation_block<sync_block>::operation_block;

    static sptr make(float gain, const std::string& device = "auto", std::int64_t vlen = 1)
    {
        return create<quadrature_demod_cf>(
            "quadrature_demod_cf",
            {gain, vlen}, device);
    }

    /// The present gain.
    float gain() const
    {
        return std::any_cast<float>(invoke("gain", {}));
    }

    /// Changes gain: the output for a frequency of one radian per sample.
    void set_gain(float gain)
    {
        invoke("set_gain", {gain});
    }
};

} // namespace gr::cudsp
