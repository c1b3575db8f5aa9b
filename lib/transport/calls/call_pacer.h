// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

namespace gr::cudsp::transport
{

/// Keeps calls short however dear an item is, because stop() and setters wait for the call in
/// progress. With ordinary settings it stops limiting after three timed calls.
class call_pacer
{
public:
    static constexpr std::chrono::milliseconds longest_call{100};

    /// Allows so many items in a call, until a timing shows that they take too long.
    void allow(std::size_t items) { d_items = std::max(d_items, items); }

    /// At least one step, and a whole number of them.
    std::size_t limit(std::size_t offered, std::size_t step) const
    {
        return std::min(offered, std::max(step, d_items / step * step));
    }

    /// The longest that so many items may take.
    std::chrono::duration<double> time_for(std::size_t items) const
    {
        return double(items) / double(std::max<std::size_t>(d_items, 1)) * longest_call;
    }

    void record(std::size_t items, std::chrono::duration<double> took)
    {
        const double affordable = items * (longest_call / std::max(took, shortest_call));
        // A short call is mostly overhead, and says only that at least so much is affordable.
        const auto estimate = static_cast<std::size_t>(affordable);
        d_items = took > longest_call ? estimate : std::max(d_items, estimate);
    }

private:
    static constexpr std::chrono::duration<double> shortest_call{1e-4};

    std::size_t d_items = 256;
};

} // namespace gr::cudsp::transport
