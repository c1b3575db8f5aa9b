// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Automatic gain control: y = g x, where the gain g drives the magnitude of y towards a
///     reference.
///
/// After each sample, g = max(0, 1 - rate |x|) g + rate reference. A NaN leaves g as it is.
///
/// rate: how quickly g adapts; at least 0.
/// reference: the target magnitude of y; at least 0.
/// gain: the initial value of g; at least 0.
/// max_gain: the largest g; 0 means no limit.
/// vlen: samples in an item, each processed as a separate stream.
template <class T>
class agc : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<agc>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        double rate = 0.0001,
        double reference = 1.0,
        double gain = 1.0,
        double max_gain = 0.0,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<agc>(
            std::is_same_v<agc, agc<std::complex<float>>> ? "agc_cc" :
            std::is_same_v<agc, agc<float>> ? "agc_ff" :
            "such a block",
            {rate, reference, gain, max_gain, vlen}, device);
    }

    /// The present rate.
    double rate() const
    {
        return std::any_cast<double>(invoke("rate", {}));
    }

    /// Changes rate: how quickly g adapts; at least 0.
    void set_rate(double rate)
    {
        invoke("set_rate", {rate});
    }

    /// The present reference.
    double reference() const
    {
        return std::any_cast<double>(invoke("reference", {}));
    }

    /// Changes reference: the target magnitude of y; at least 0.
    void set_reference(double reference)
    {
        invoke("set_reference", {reference});
    }

    /// The present gain.
    double gain() const
    {
        return std::any_cast<double>(invoke("gain", {}));
    }

    /// Changes gain: the initial value of g; at least 0.
    void set_gain(double gain)
    {
        invoke("set_gain", {gain});
    }

    /// The present max_gain.
    double max_gain() const
    {
        return std::any_cast<double>(invoke("max_gain", {}));
    }

    /// Changes max_gain: the largest g; 0 means no limit.
    void set_max_gain(double max_gain)
    {
        invoke("set_max_gain", {max_gain});
    }
};

using agc_cc = agc<std::complex<float>>;
using agc_ff = agc<float>;

} // namespace gr::cudsp
