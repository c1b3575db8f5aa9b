// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/memory.h>

#include "core/arithmetic.h"

#include <algorithm>
#include <atomic>

namespace gr::cudsp::radio
{

/// Pinned memory that one thread takes in pieces, and any thread lets go. Pinning is slow, so
/// its slabs are used again, the first ones first, as they are still in the cache.
class pinned_pool
{
public:
    static constexpr std::size_t slab_bytes = 1 << 19;

    explicit pinned_pool(const dsp::device& where) : d_where(where) {}

    /// At most slab_bytes.
    std::shared_ptr<char> take(std::size_t bytes)
    {
        if (d_used + bytes > slab_bytes) {
            d_slab = std::find_if(d_slabs.begin(), d_slabs.end(),
                                  [](const auto& one) { return one.use_count() == 1; }) -
                     d_slabs.begin();
            std::atomic_thread_fence(std::memory_order_acquire);
            if (d_slab == d_slabs.size())
                d_slabs.push_back(dsp::allocate_pinned(d_where, slab_bytes));
            d_used = 0;
        }
        char* const start = static_cast<char*>(d_slabs[d_slab].get()) + d_used;
        d_used += dsp::round_up(bytes, 16);
        return {d_slabs[d_slab], start};
    }

private:
    dsp::device d_where;
    std::vector<std::shared_ptr<void>> d_slabs;
    std::size_t d_slab = 0, d_used = slab_bytes;
};

} // namespace gr::cudsp::radio
