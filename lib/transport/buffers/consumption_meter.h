// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <utility>

namespace gr::cudsp::transport
{

/// Estimates the rate at which a ring's slowest reader takes items.
class consumption_meter
{
public:
    using clock = std::chrono::steady_clock;

    /// Long enough that a sink which takes a whole buffer at once does not seem fast.
    static constexpr std::chrono::duration<double> memory{0.2};

    /// \param consumed all items read so far. It goes back to 0 at unlock().
    /// \return items a second
    double update(clock::time_point now, std::uint64_t consumed)
    {
        const std::uint64_t before = std::exchange(d_consumed, consumed);
        const double kept = std::exp((std::exchange(d_updated, now) - now) / memory);
        d_unseen = d_recent > 0 ? d_unseen * kept : 1;
        d_recent *= kept;
        d_recent += double(consumed >= before ? consumed - before : consumed);
        return d_recent / memory.count();
    }

    /// update() counts the time before the first item as silence, and so starts low. This does
    /// not, but leaves out the first items, which may only have filled the buffers downstream.
    double early_rate(std::size_t first_items, std::chrono::duration<double> least_time) const
    {
        return std::max(0.0, d_recent - double(first_items)) /
               std::max(least_time, (1 - d_unseen) * memory).count();
    }

private:
    clock::time_point d_updated;
    std::uint64_t d_consumed = 0;
    double d_recent = 0; ///< the items read, each counting for less as it ages
    double d_unseen = 1; ///< the share of the memory that lies before the first item
};

} // namespace gr::cudsp::transport
