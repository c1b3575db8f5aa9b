// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>

namespace gr::cudsp::transport
{

/// Where items lie in a ring whose size in bytes need not be a multiple of the item size.
///
/// Item i starts at byte (i * item_bytes) mod bytes. Indices run to period(), an item
/// that starts at byte 0 again, so index and offset wrap together; with odd item sizes that is
/// many laps. An item that crosses the end continues in the second view of the pages.
class ring_geometry
{
public:
    ring_geometry(std::size_t least_items, std::size_t item_bytes, std::size_t page_bytes)
        : d_item_bytes(item_bytes),
          d_bytes((least_items * item_bytes + page_bytes - 1) / page_bytes * page_bytes),
          d_period(d_bytes / std::gcd(d_bytes, item_bytes))
    {
        // The scheduler offers a writer half the period at most.
        if (d_period == d_bytes / item_bytes && d_period <= INT32_MAX / 2)
            d_period *= 2;
    }

    std::size_t bytes() const { return d_bytes; }
    std::size_t period() const { return d_period; }

    /// The most unread items. Equal indices mean empty, hence one less than the period.
    std::size_t capacity() const { return std::min(d_bytes / d_item_bytes, d_period - 1); }

    std::size_t offset(std::uint64_t index) const { return index * d_item_bytes % d_bytes; }
    unsigned add(std::uint64_t a, std::uint64_t b) const { return (a + b) % d_period; }
    unsigned subtract(std::uint64_t a, std::uint64_t b) const
    {
        return (a + d_period - b) % d_period;
    }

private:
    std::size_t d_item_bytes, d_bytes, d_period;
};

} // namespace gr::cudsp::transport
