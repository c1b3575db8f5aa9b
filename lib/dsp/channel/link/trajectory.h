// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <cmath>
#include <complex>
#include <cstdint>
#include <string>
#include <vector>

/// How a link moves, in seconds: legs from each of its times to the next.
namespace gr::cudsp::dsp
{

/// Goes from 0 to `rise` while w goes from 0 to 1, and on in straight lines outside.
struct cubic {
    double rise, first_slope, last_slope;

    CUDSP_HOST_DEVICE double square_term() const
    {
        return 3 * rise - 2 * first_slope - last_slope;
    }
    CUDSP_HOST_DEVICE double cube_term() const { return first_slope + last_slope - 2 * rise; }

    CUDSP_HOST_DEVICE double at(double w) const
    {
        if (w >= 1)
            return rise + (w - 1) * last_slope;
        return w * (first_slope + (w > 0 ? w * (square_term() + w * cube_term()) : 0));
    }

    CUDSP_HOST_DEVICE cubic times(double factor) const
    {
        return {factor * rise, factor * first_slope, factor * last_slope};
    }

    /// The largest size of its first derivative, and of its second.
    double steepest() const;
    double sharpest() const;
};

struct motion_leg {
    double first_delay;
    cubic delay;
    double first_loss_db, last_loss_db;
};

/// One path between two snapshots.
struct replay_leg {
    double first_delay, last_delay;
    cubic turns;
    std::int32_t from, to; ///< rows of the gains; -1 for a path that appears, or vanishes

    CUDSP_HOST_DEVICE cubic delay(double carrier_hz) const
    {
        const double rise = last_delay - first_delay;
        return carrier_hz != 0 ? turns.times(-1 / carrier_hz) : cubic{rise, rise, rise};
    }
};

/// What bounds a trajectory's memory, and the spacing of its grid.
struct trajectory_bounds {
    double least_delay = INFINITY, most_delay = 0;
    double slope = 0, curvature = 0; ///< of the delays
    double loss_db_a_second = 0;
    double shortest_leg = INFINITY;
    bool has_births = false; ///< or deaths

    /// Takes in a leg's delay. Throws if it is too steep.
    void include(double first_delay, const cubic& delay, double from_time, double to_time);
};

struct link_trajectory {
    std::vector<double> times; ///< two or more; none for a link that does not move
    double carrier_hz = 0;
    trajectory_bounds bounds;

    std::vector<motion_leg> motion;

    /// A replayed path keeps one slot while it lives, which then rests for a leg, so that no
    /// step of the grid joins two paths. A record that repeats has an empty snapshot at each
    /// end. It overlaps its next repeat, which therefore has a second set of slots.
    std::vector<replay_leg> legs;
    std::vector<std::int32_t> slots;        ///< [time][slot]: a leg, or -1
    std::vector<std::complex<float>> gains; ///< [row][t][r]
    double period = 0;

    bool moves() const { return !times.empty(); }

    /// Whether it moves, and is more than one time that holds for ever.
    CUDSP_API bool changes() const;

    /// Throws if a stream from this time on would find the link standing still by mistake.
    void check_start(double start_time) const;

    /// What `motion` adds to the delays at a time.
    CUDSP_API double added_delay(double time) const;
};

/// The leg that holds a time, or else the nearest, and how far along it that is.
struct leg_position {
    int leg = 0;
    double w;

    CUDSP_HOST_DEVICE leg_position(const double* times, int count, double time)
    {
        for (int end = count - 1; end - leg > 1;) {
            const int middle = (leg + end) / 2;
            (times[middle] <= time ? leg : end) = middle;
        }
        w = (time - times[leg]) / (times[leg + 1] - times[leg]);
    }
};

/// The slope of a path's delay at each of its times, from the delays alone. It is 0 where the
/// delay rests, and else that of numpy.gradient, or of a spline where that is too coarse.
std::vector<double> delay_slopes(const std::vector<double>& times,
                                 const std::vector<double>& delays);

void check_times(const std::vector<double>& times);
double check_carrier(double carrier_hz);
double check_carrier_or_none(double carrier_hz); ///< 0 is none
void check_length(const std::string& name, std::size_t length, std::size_t wanted,
                  const std::string& why);

} // namespace gr::cudsp::dsp
