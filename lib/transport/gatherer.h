// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <utility>

namespace gr::cudsp::transport
{

/// Decides when small writes are left to gather. A radio writes 10,000 to 100,000 packets a
/// second, and waking up for each costs more than the work.
///
/// After a pause, input is taken at once. While it keeps coming, it is taken once a
/// millisecond, unless that slows the stream, as it does if the writer waits for each result.
class gatherer
{
public:
    using clock = std::chrono::steady_clock;

    /// A driver's round, or a CPU block's call.
    struct round {
        clock::time_point began;
        std::size_t size; ///< of what it took, in any one unit
        std::size_t most; ///< that one can take
        bool is_behind;   ///< the input was waiting for us
    };

    /// When input may next be taken.
    clock::time_point next_round() const
    {
        return is_gathering() ? d_last.began + longest_wait : clock::time_point();
    }

    /// Call it for each round that took input.
    void note(const round& latest)
    {
        const seconds period = latest.began - std::exchange(d_last, latest).began;
        if (is_gathering())
            judge(period);
        else if (period < longest_wait / 2 && !latest.is_behind)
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

    // A sleep overshoots by 50 us or more.
    static constexpr std::chrono::microseconds longest_wait{940};
    static constexpr int rounds_to_measure = 8, rounds_to_trust = 64;
    static constexpr std::chrono::milliseconds shortest_rest{16}, longest_rest{1024};

    // Writers are not punctual, so a stream counts as slowed only once it is so far behind.
    static constexpr double least_share_of_rate = 0.85;
    static constexpr seconds most_lag{1.5e-3};

    bool is_gathering() const { return d_run.rate > 0; }

    void measure(seconds period)
    {
        d_run.size += double(d_last.size);
        d_run.time += period;
        d_run.rounds = std::min(d_run.rounds + 1, rounds_to_measure);
        const bool fits = d_run.size * (longest_wait / d_run.time) < double(d_last.most);
        if (d_run.rounds == rounds_to_measure && fits && d_last.began >= d_rested)
            d_run = {0, 0, {}, d_run.size / d_run.time.count()};
    }

    void judge(seconds period)
    {
        const seconds brought(double(d_last.size) / d_run.rate);
        d_run.lag = std::max(seconds(), d_run.lag + least_share_of_rate * period - brought);
        if (d_last.is_behind || d_run.lag > most_lag) {
            d_run = {};
            d_rested = d_last.began + d_rest;
            d_rest = std::min(4 * d_rest, longest_rest);
        } else if (d_run.rounds < rounds_to_trust && ++d_run.rounds == rounds_to_trust) {
            d_rest = shortest_rest;
        }
    }

    /// An unbroken run of quick rounds, or of gathered ones.
    struct run {
        int rounds = 0;
        double size = 0;
        seconds time{};
        double rate = 0; ///< before it gathered; 0 if it does not
        seconds lag{};   ///< behind that rate
    } d_run;

    round d_last{};
    clock::time_point d_rested; ///< the earliest next try, after one that slowed the stream
    std::chrono::milliseconds d_rest = shortest_rest;
};

} // namespace gr::cudsp::transport
