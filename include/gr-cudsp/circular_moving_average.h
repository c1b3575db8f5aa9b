// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/device_block.h>

#include <gnuradio/sync_block.h>

namespace gr::cudsp
{

/// In each vector, y[i] is the mean of x[(i + k) mod vlen] for k = -radius .. radius. The cost
/// does not grow with the radius, which may exceed `vlen`. Tags pass through.
template <class T>
class circular_moving_average : virtual public gr::sync_block, public device_block
{
public:
    using sptr = std::shared_ptr<circular_moving_average>;

    static sptr make(std::int64_t vlen, std::int64_t radius,
                     const std::string& device = "auto");
};

using circular_moving_average_vff = circular_moving_average<float>;
using circular_moving_average_vcc = circular_moving_average<gr_complex>;

} // namespace gr::cudsp
