// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// The mean of x[(i + k) mod vlen] for k = -radius .. radius.
///
/// It smooths each vector, such as a spectrum, and wraps around at the ends. The cost does not
///     grow with the radius.
///
/// vlen: samples in a vector, which is one item.
/// radius: samples on each side; it may exceed vlen.
template <class T>
class circular_moving_average : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<circular_moving_average>;
    using operation_block<sync_block>::operation_block;

    static sptr make(std::int64_t vlen, std::int64_t radius, const std::string& device = "auto")
    {
        return create<circular_moving_average>(
            std::is_same_v<circular_moving_average, circular_moving_average<float>> ? "circular_moving_average_vff" :
            std::is_same_v<circular_moving_average, circular_moving_average<std::complex<float>>> ? "circular_moving_average_vcc" :
            "such a block",
            {vlen, radius}, device);
    }
};

using circular_moving_average_vff = circular_moving_average<float>;
using circular_moving_average_vcc = circular_moving_average<std::complex<float>>;

} // namespace gr::cudsp
