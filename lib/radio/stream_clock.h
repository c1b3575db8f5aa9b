// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "radio/station.h"

namespace gr::cudsp::radio
{

/// Decides how far each receiver may go. Time is what radios have sent. It follows the wall
/// clock only while nobody sends, or nobody listens.
class stream_clock
{
public:
    stream_clock(const std::deque<station>& stations, const emulator_plan& plan);

    /// Call when the connections have been followed.
    void update(clock::time_point now);

    /// In its own samples. What is in files is not counted: they are read when they are needed.
    std::uint64_t limit_for(const station& one) const;

    /// Whether time may move with no news from a socket.
    bool is_ticking() const { return d_is_held || d_idle_since; }

    bool has_ended() const;

private:
    ticks horizon() const;
    bool is_idle() const;

    template <class Test>
    bool any(Test test) const
    {
        return std::any_of(d_stations.begin(), d_stations.end(), test);
    }

    const std::deque<station>& d_stations;
    timebase d_time;
    ticks d_end;
    bool d_waits_for_all;

    /// At the start, radios that come at about the same time start at the same sample.
    std::optional<clock::time_point> d_held_since;
    bool d_is_held = false, d_was_empty = true;

    bool d_has_listener = false;
    std::optional<clock::time_point> d_idle_since;
    ticks d_idle_start = 0, d_idle_time = 0, d_horizon = 0;
};

} // namespace gr::cudsp::radio
