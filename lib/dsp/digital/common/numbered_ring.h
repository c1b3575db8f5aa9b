// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/memory.h>

#include "core/arithmetic.h"

#include <cstdint>

namespace gr::cudsp::dsp
{

/// The latest items of a numbered sequence, for each stream.
template <class T>
struct ring_view {
    T* items;
    std::int64_t size; ///< a power of two

    CUDSP_HOST_DEVICE T& at(std::size_t stream, std::int64_t number) const
    {
        return items[std::int64_t(stream) * size + (number & (size - 1))];
    }

    /// Zero before the sequence's start.
    CUDSP_HOST_DEVICE T or_zero(std::size_t stream, std::int64_t number) const
    {
        return number < 0 ? T{} : at(stream, number);
    }

    /// How many items from `number` on lie in one piece.
    CUDSP_HOST_DEVICE std::int64_t unbroken(std::int64_t number) const
    {
        return size - (number & (size - 1));
    }
};

/// The memory of a ring_view.
template <class T>
class numbered_ring
{
public:
    /// \param is_pinned puts it in host memory, where the device can write it too
    numbered_ring(const device& where, std::int64_t least, std::size_t streams,
                  bool is_pinned = false)
        : d_size(next_power_of_two(least)),
          d_memory(is_pinned ? allocate_pinned(where, d_size * streams * sizeof(T))
                             : allocate(where, d_size * streams * sizeof(T)))
    {
    }

    ring_view<T> view() const
    {
        return {static_cast<T*>(d_memory.get()), std::int64_t(d_size)};
    }

private:
    std::size_t d_size;
    std::shared_ptr<void> d_memory;
};

} // namespace gr::cudsp::dsp
