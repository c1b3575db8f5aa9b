// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/link/trajectory.h"

#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"

#include <algorithm>
#include <stdexcept>

namespace gr::cudsp::dsp
{

double cubic::steepest() const
{
    const double turn = -square_term() / (3 * cube_term());
    const double inner = turn > 0 && turn < 1 ? first_slope + turn * square_term() : 0;
    return std::max({std::abs(first_slope), std::abs(last_slope), std::abs(inner)});
}

double cubic::sharpest() const
{
    return 2 * std::max(std::abs(square_term()), std::abs(square_term() + 3 * cube_term()));
}

void trajectory_bounds::include(double first_delay, const cubic& delay, double from_time,
                                double to_time)
{
    const double length = to_time - from_time, steepest = delay.steepest() / length;
    if (!(steepest <= limits::delay_slope * (1 + 1e-6)))
        reject("the slope of delays from " + to_text(from_time) + " to " + to_text(to_time) +
                   " s",
               to_text(steepest), "at most " + to_text(limits::delay_slope) + ", or 30 km/s");
    // A cubic stays between its Bezier points.
    const auto [least, most] = std::minmax(
        {0.0, delay.first_slope / 3, delay.rise - delay.last_slope / 3, delay.rise});
    least_delay = std::min(least_delay, first_delay + least);
    most_delay = std::max(most_delay, first_delay + most);
    slope = std::max(slope, steepest);
    curvature = std::max(curvature, delay.sharpest() / length / length);
}

bool link_trajectory::changes() const
{
    if (!legs.empty())
        return legs.front().from != legs.front().to;
    return bounds.slope != 0 || bounds.loss_db_a_second != 0;
}

void link_trajectory::check_start(double start_time) const
{
    if (!changes() || period != 0)
        return;
    // A link may wait a moment before it moves. After a long wait, its times are a clock's.
    const double longest_wait = std::clamp(times.back() - times.front(), 1.0, 10.0);
    const bool is_late = times.front() - start_time > longest_wait;
    // A double holds the times since 1970 too coarsely for a satellite's phase.
    const bool can_start_there = is_late && times.front() < 1e6;
    if (is_late || times.back() <= 0)
        throw std::invalid_argument(
            "the link's times run from " + to_text(times.front()) + " to " +
            to_text(times.back()) + " s, but the stream starts at " + to_text(start_time) +
            " s, so the channel would stand still; subtract the first time from times" +
            (can_start_there ? ", or set start_sample to that time times sample_rate" : ""));
}

double link_trajectory::added_delay(double time) const
{
    if (motion.empty())
        return 0;
    const leg_position at(times.data(), int(times.size()),
                          std::clamp(time, times.front(), times.back()));
    return std::max(0.0, motion[at.leg].first_delay + motion[at.leg].delay.at(at.w));
}

void check_times(const std::vector<double>& times)
{
    constexpr double latest = 1e12;
    check_values("times", times, limits::snapshots);
    check_range("the first of times", times.front(), -latest, latest);
    check_range("the last of times", times.back(), -latest, latest);
    const auto fall = std::adjacent_find(times.begin(), times.end(), std::greater_equal());
    if (fall != times.end())
        reject("times[" + std::to_string(fall + 1 - times.begin()) + "]", to_text(fall[1]),
               "later than the " + to_text(fall[0]) + " before it");
}

double check_carrier(double carrier_hz)
{
    // Carriers up to 300 GHz that were typed in MHz lie below it, and no radio with a Doppler.
    constexpr double lowest = 300e3;
    if (check_positive("carrier_hz", carrier_hz) < lowest)
        reject("carrier_hz", to_text(carrier_hz),
               "in hertz, such as 3.5e9 for 3.5 GHz, and at least " + to_text(lowest));
    return check_range("carrier_hz", carrier_hz, lowest, limits::carrier_hz);
}

double check_carrier_or_none(double carrier_hz)
{
    return carrier_hz == 0 ? 0 : check_carrier(carrier_hz);
}

void check_length(const std::string& name, std::size_t length, std::size_t wanted,
                  const std::string& why)
{
    if (length != wanted)
        reject("the length of " + name, std::to_string(length),
               std::to_string(wanted) + ", " + why);
}

} // namespace gr::cudsp::dsp
