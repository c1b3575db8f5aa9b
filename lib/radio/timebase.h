// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <cstdint>

namespace gr::cudsp::radio
{

/// Stream time, in a unit that divides every radio's sample period.
using ticks = unsigned __int128;

/// One radio's samples in stream time. Sample 0 of all radios is at time 0.
struct timebase {
    double sample_rate;
    std::uint64_t period; ///< in ticks

    ticks time_of(std::uint64_t sample) const { return ticks(sample) * period; }

    std::uint64_t samples_before(ticks time) const
    {
        return std::uint64_t(std::min<ticks>((time + period - 1) / period, UINT64_MAX));
    }
};

} // namespace gr::cudsp::radio
