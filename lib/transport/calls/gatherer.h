// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <utility>

namespace gr::cudsp::transport
{

/// Decides when small writes are left to gather. A radio writes up to 100,000 packets a second,
/// and waking up for each costs more than the work.
///
/// After a pause, input is taken at once. While it keeps coming, the oldest waits a
/// millisecond, unless that slows the stream, as it does if the writer waits for each result.
class gatherer
{
public:
    using clock = std::chrono::steady_clock;

    /// A driver's round, or a CPU block's call.
    struct round {
        clock::time_point began;
        std::size_t size; ///< of what it took, in any one unit
        std::size_t most; ///< that a round can take
        bool is_behind;   ///< more was waiting, or the writer was
    };

    /// Call it for each round that took input.
    void note_round(const round& latest)
    {
        const seconds period = latest.began - std::exchange(d_last, latest).began;
        d_waiting_since.reset();
        if (d_trial)
            judge(period);
        else if (period < quick_period && !latest.is_behind)
            measure(period);
        else
            d_quick = {};
    }

    void note_input(clock::time_point written)
    {
        if (!d_waiting_since && written < deadline())
            d_waiting_since = written;
    }

    bool has_input_waiting() const { return d_waiting_since.has_value(); }

    /// When admits() turns true: the input has gathered by then, or the stream has paused.
    clock::time_point deadline() const
    {
        return d_trial && !d_last.is_behind
                   ? d_waiting_since.value_or(d_last.began) + longest_wait
                   : clock::time_point();
    }

    /// Whether input may be taken now.
    bool admits(clock::time_point now)
    {
        if (now < deadline())
            return false;
        if (!d_waiting_since && !d_last.is_behind)
            d_trial.reset();
        return true;
    }

private:
    using seconds = std::chrono::duration<double>;

    // A sleep overshoots by 50 us or more.
    static constexpr std::chrono::microseconds longest_wait{940}, quick_period{900};
    static constexpr int rounds_to_measure = 8, rounds_to_trust = 64;
    static constexpr std::chrono::milliseconds shortest_rest{16}, longest_rest{1024};

    // Calls take a few rounds to grow to a millisecond's worth, or to make up for a hiccup.
    static constexpr int most_rounds_behind = 8;

    // Writers are not punctual, so a stream counts as slowed only once it lags so far.
    static constexpr double least_share_of_rate = 0.85;
    static constexpr seconds most_lag{2e-3};

    void measure(seconds period)
    {
        d_quick = {std::min(d_quick.rounds + 1, rounds_to_measure),
                   d_quick.size + double(d_last.size), d_quick.time + period};
        const bool fits =
            d_quick.size * (longest_wait / d_quick.time) < 0.7 * double(d_last.most);
        if (d_quick.rounds == rounds_to_measure && fits && d_last.began >= d_rested) {
            d_trial = trial{d_quick.size / d_quick.time.count(), {}, 0, 0};
            d_quick = {};
        }
    }

    void judge(seconds period)
    {
        const seconds brought(double(d_last.size) / d_trial->rate);
        d_trial->lag =
            std::max(seconds(), d_trial->lag + least_share_of_rate * period - brought);
        d_trial->rounds_behind =
            std::max(0.0, d_trial->rounds_behind + (d_last.is_behind ? 1 : -0.25));
        // A source that goes as fast as it can was held up, if it filled a whole round
        // meanwhile.
        if (d_trial->rounds_behind > most_rounds_behind || 4 * d_last.size > 3 * d_last.most ||
            (d_trial->lag > most_lag && !d_last.is_behind)) {
            d_trial.reset();
            d_rested = d_last.began + d_rest;
            d_rest = std::min(4 * d_rest, longest_rest);
        } else if (d_trial->rounds < rounds_to_trust && ++d_trial->rounds == rounds_to_trust) {
            d_rest = shortest_rest;
        }
    }

    /// An unbroken run of rounds that came in quick succession, with nothing gathered.
    struct quick_run {
        int rounds;
        double size;
        seconds time;
    };

    /// Gathering, for as long as the stream keeps the rate that it had.
    struct trial {
        double rate;
        seconds lag;
        int rounds;
        double rounds_behind; ///< less a quarter for each of the others
    };

    round d_last{};
    quick_run d_quick{};
    std::optional<trial> d_trial;
    std::optional<clock::time_point> d_waiting_since;
    clock::time_point d_rested; ///< the earliest next trial, after one that slowed the stream
    std::chrono::milliseconds d_rest = shortest_rest;
};

} // namespace gr::cudsp::transport
