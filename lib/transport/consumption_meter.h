// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace gr::cudsp::transport
{

/// Estimates how many items a ring's slowest reader takes in `horizon`. Filling the ring no
/// further than that bounds the delay through it.
class consumption_meter
{
public:
    using clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds horizon{20};

    explicit consumption_meter(clock::time_point now = {}, std::uint64_t consumed = 0)
        : d_since(now), d_consumed_before(consumed)
    {
    }

    /// \param consumed all items read so far
    std::uint64_t update(clock::time_point now, std::uint64_t consumed)
    {
        const std::uint64_t recent = consumed - d_consumed_before;
        const std::chrono::duration<double> elapsed = now - d_since;
        // What was read in less than a horizon is a lower bound, so growth need not wait.
        if (elapsed < horizon)
            return std::max(d_estimate, recent);
        d_estimate = static_cast<std::uint64_t>(recent * (horizon / elapsed));
        d_since = now;
        d_consumed_before = consumed;
        return d_estimate;
    }

private:
    clock::time_point d_since;
    std::uint64_t d_consumed_before;
    std::uint64_t d_estimate = 0;
};

} // namespace gr::cudsp::transport
