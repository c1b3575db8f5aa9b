// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

namespace gr::cudsp::transport
{

/// Decides when a driver lets small writes gather. A radio writes 10,000 to 100,000 packets a
/// second, and a round costs the host as much for one packet as for a hundred.
///
/// After a pause, input is taken at once. While it keeps coming, it is taken once a
/// millisecond, unless that slows the stream, as it does if the writer waits for each result.
class gatherer
{
public:
    using clock = std::chrono::steady_clock;

    struct round {
        clock::time_point began, ended; ///< of the enqueuing
        std::size_t bytes;              ///< that entered the island
        bool is_behind;                 ///< the island is what holds the stream up
    };

    /// When input may next be taken.
    clock::time_point next_round() const
    {
        return is_gathering() ? d_last.ended + longest_wait : clock::time_point();
    }

    /// Call it for each round that took input.
    void note(const round& latest)
    {
        const seconds period = latest.began - d_last.began;
        const bool is_quick = latest.began - d_last.ended < quick_gap;
        d_last = latest;
        if (is_gathering())
            judge(period);
        else if (is_quick && !latest.is_behind)
            measure(period);
        else
            d_run = {};
    }

    /// Nothing came while it gathered.
    void note_pause()
    {
        if (is_gathering())
            d_run = {};
    }

private:
    using seconds = std::chrono::duration<double>;

    // A sleep overshoots by some 100 us.
    static constexpr std::chrono::microseconds longest_wait{900};
    static constexpr std::chrono::microseconds quick_gap{350};
    static constexpr int rounds_to_measure = 8, rounds_to_trust = 64;
    static constexpr std::chrono::milliseconds shortest_rest{16}, longest_rest{1024};

    // Writers are not punctual, so a stream counts as slowed only once it is so far behind.
    static constexpr double least_share_of_rate = 0.85;
    static constexpr seconds most_lag{1.5e-3};

    bool is_gathering() const { return d_run.rate > 0; }

    void measure(seconds period)
    {
        d_run.bytes += double(d_last.bytes);
        d_run.time += period;
        if (++d_run.rounds >= rounds_to_measure && d_last.ended >= d_rested)
            d_run = {0, 0, {}, d_run.bytes / d_run.time.count()};
    }

    void judge(seconds period)
    {
        const seconds brought(double(d_last.bytes) / d_run.rate);
        d_run.lag = std::max(seconds(), d_run.lag + least_share_of_rate * period - brought);
        if (d_last.is_behind || d_run.lag > most_lag) {
            d_run = {};
            d_rested = d_last.ended + d_rest;
            d_rest = std::min(4 * d_rest, longest_rest);
        } else if (d_run.rounds < rounds_to_trust && ++d_run.rounds == rounds_to_trust) {
            d_rest = shortest_rest;
        }
    }

    /// An unbroken run of quick rounds, or of gathered ones.
    struct run {
        int rounds = 0;
        double bytes = 0;
        seconds time{};
        double rate = 0; ///< in bytes a second before it gathered; 0 if it does not
        seconds lag{};   ///< behind that rate
    } d_run;

    round d_last{};
    clock::time_point d_rested; ///< the earliest next try, after one that slowed the stream
    std::chrono::milliseconds d_rest = shortest_rest;
};

} // namespace gr::cudsp::transport
