// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Mutes a stream while its mean power is below a threshold, or leaves those samples out.
///
/// The mean is p[n] = alpha |x[n]|^2 + (1 - alpha) p[n - 1]. A block with one stream tags each
///     burst with squelch_sob and squelch_eob.
///
/// db: the mean power at which the squelch opens, where a power of 1.0 is 0 dB, in dB.
/// alpha: the weight of a new sample in the mean; 0 to 1.
/// ramp: the length in samples of the fade in and the fade out; at least 0.
/// gate: if True, muted samples are dropped instead of set to zero. This needs a single stream.
/// vlen: samples in an item, each processed as a separate stream.
template <class T>
class pwr_squelch : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<pwr_squelch>;
    using operation_block<block>::operation_block;

    static sptr make(
        double db,
        double alpha = 0.0001,
        std::int64_t ramp = 0,
        bool gate = false,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<pwr_squelch>(
            std::is_same_v<pwr_squelch, pwr_squelch<std::complex<float>>> ? "pwr_squelch_cc" :
            std::is_same_v<pwr_squelch, pwr_squelch<float>> ? "pwr_squelch_ff" :
            "such a block",
            {db, alpha, ramp, gate, vlen}, device);
    }

    /// The present threshold.
    double threshold() const
    {
        return std::any_cast<double>(invoke("threshold", {}));
    }

    /// Changes db: the mean power at which the squelch opens, where a power of 1.0 is 0 dB, in
    ///     dB.
    void set_threshold(double db)
    {
        invoke("set_threshold", {db});
    }

    /// Changes alpha: the weight of a new sample in the mean; 0 to 1.
    void set_alpha(double alpha)
    {
        invoke("set_alpha", {alpha});
    }

    /// The present ramp.
    std::int64_t ramp() const
    {
        return std::any_cast<std::int64_t>(invoke("ramp", {}));
    }

    /// Changes ramp: the length in samples of the fade in and the fade out; at least 0.
    void set_ramp(std::int64_t ramp)
    {
        invoke("set_ramp", {ramp});
    }

    /// The present gate.
    bool gate() const
    {
        return std::any_cast<bool>(invoke("gate", {}));
    }

    /// Changes gate: if True, muted samples are dropped instead of set to zero. This needs a
    ///     single stream.
    void set_gate(bool gate)
    {
        invoke("set_gate", {gate});
    }

    /// Whether the squelch is open. With many streams, whether it is open for any of them.
    bool unmuted() const
    {
        return std::any_cast<bool>(invoke("unmuted", {}));
    }

    /// The indices of the vector elements, or of the rows of a batch, whose squelch is open.
    std::vector<std::int64_t> open_streams() const
    {
        return std::any_cast<std::vector<std::int64_t>>(invoke("open_streams", {}));
    }

    /// The mean power of each stream, which is compared with the threshold.
    std::vector<double> powers_db() const
    {
        return std::any_cast<std::vector<double>>(invoke("powers_db", {}));
    }

    /// The minimum, the maximum and the step for a slider that sets the threshold.
    std::vector<float> squelch_range() const
    {
        return std::any_cast<std::vector<float>>(invoke("squelch_range", {}));
    }
};

using pwr_squelch_cc = pwr_squelch<std::complex<float>>;
using pwr_squelch_ff = pwr_squelch<float>;

} // namespace gr::cudsp
