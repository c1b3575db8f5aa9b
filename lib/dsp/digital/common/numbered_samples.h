// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/input_history.h"

namespace gr::cudsp::dsp
{

/// A stream's samples, numbered from its start. Those before the start and past the end are 0.
template <class T>
struct numbered_samples {
    stream_view<T> x;
    std::int64_t origin, end; ///< the numbers of x[0], and of the first that has not come

    CUDSP_HOST_DEVICE numbered_samples of_stream(std::size_t stream) const
    {
        return {x.of_stream(stream), origin, end};
    }

    CUDSP_HOST_DEVICE T operator[](std::int64_t number) const
    {
        return number >= 0 && number < end ? x[number - origin] : T{};
    }

    /// What stands in for a pointer where samples are not in one piece.
    struct scattered {
        numbered_samples all;
        std::int64_t first;

        CUDSP_HOST_DEVICE T operator[](std::int64_t i) const { return all[first + i]; }
    };

    /// How many samples from `first` on lie in one piece of memory.
    CUDSP_HOST_DEVICE std::int64_t unbroken(std::int64_t first) const
    {
        if (first < 0 || first >= end)
            return 0;
        if (first >= origin)
            return end - first;
        return std::min<std::int64_t>(origin - first, x.past + x.ring_size() - address(first));
    }

    CUDSP_HOST_DEVICE const T* address(std::int64_t number) const
    {
        return x.address(number - origin);
    }

    /// Returns use(some), where some[i] is sample `first` + i. It is a pointer if it can be.
    template <class Use>
    CUDSP_HOST_DEVICE auto read(std::int64_t first, std::int64_t count, const Use& use) const
    {
        return unbroken(first) >= count ? use(address(first)) : use(scattered{*this, first});
    }
};

} // namespace gr::cudsp::dsp
