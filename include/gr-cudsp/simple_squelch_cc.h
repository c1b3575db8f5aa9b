// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Gives zeros while a stream's mean power is below a threshold. It adds no tags.
///
/// threshold_db: the mean power at which the squelch opens, where a power of 1.0 is 0 dB, in
///     dB.
/// alpha: the weight of a new sample in the mean; 0 to 1.
/// vlen: samples in an item, each processed as a separate stream.
class simple_squelch_cc : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<simple_squelch_cc>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        double threshold_db,
        double alpha,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<simple_squelch_cc>(
            "simple_squelch_cc",
            {threshold_db, alpha, vlen}, device);
    }

    /// The present threshold.
    double threshold() const
    {
        return std::any_cast<double>(invoke("threshold", {}));
    }

    /// Changes threshold_db: the mean power at which the squelch opens, where a power of 1.0 is
    ///     0 dB, in dB.
    void set_threshold(double decibels)
    {
        invoke("set_threshold", {decibels});
    }

    /// Changes alpha: the weight of a new sample in the mean; 0 to 1.
    void set_alpha(double alpha)
    {
        invoke("set_alpha", {alpha});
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

} // namespace gr::cudsp
