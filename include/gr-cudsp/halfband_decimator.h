// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Decimates by 2**stages with half-band filters.
///
/// The filters are maximally flat. Each stage equals fir_filter(2, taps()), in a third of the
///     arithmetic.
///
/// order: 2, 4, 6 or 8. A stage has 2 * order - 1 taps, and a higher order keeps a wider band
///     free of aliases.
/// stages: how many times the rate is halved; 1 to 10.
/// vlen: samples in an item, each processed as a separate stream.
template <class T>
class halfband_decimator : public operation_block<sync_decimator>
{
public:
    using sptr = std::shared_ptr<halfband_decimator>;
    using operation_block<sync_decimator>::operation_block;

    static sptr make(
        std::int64_t order = 8,
        std::int64_t stages = 1,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<halfband_decimator>(
            std::is_same_v<halfband_decimator, halfband_decimator<std::complex<float>>> ? "halfband_decimator_cc" :
            std::is_same_v<halfband_decimator, halfband_decimator<float>> ? "halfband_decimator_ff" :
            "such a block",
            {order, stages, vlen}, device);
    }

    /// The taps of one stage. They sum to 1.
    std::vector<float> taps() const
    {
        return std::any_cast<std::vector<float>>(invoke("taps", {}));
    }
};

using halfband_decimator_cc = halfband_decimator<std::complex<float>>;
using halfband_decimator_ff = halfband_decimator<float>;

} // namespace gr::cudsp
