// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/channel/link/directions.h"
#include "dsp/channel/link/link_description.h"

namespace gr::cudsp::dsp
{
namespace
{

void check_motion(const link_motion& motion)
{
    const std::size_t count = motion.times.size();
    check_times(motion.times);
    check_length("delays", motion.delays.size(), count, "as that of times");
    check_values("delays", motion.delays, limits::snapshots);
    check_not_negative("the least of delays",
                       *std::min_element(motion.delays.begin(), motion.delays.end()));
    check_carrier_or_none(motion.carrier_hz);
    if (!motion.delay_rates.empty()) {
        check_length("delay_rates", motion.delay_rates.size(), count, "as that of times");
        check_values("delay_rates", motion.delay_rates, limits::snapshots);
    }
    if (motion.loss_db.size() != 1)
        check_length("loss_db", motion.loss_db.size(), count, "as that of times, or 1");
    for (const double loss : motion.loss_db)
        check_range("loss_db", loss, -widest_db, widest_db);
}

link_trajectory trajectory_of(const link_motion& motion)
{
    const std::vector<double> rates = motion.delay_rates.empty() || motion.times.size() == 1
                                          ? delay_slopes(motion.times, motion.delays)
                                          : motion.delay_rates;
    const auto at = [](const std::vector<double>& values, std::size_t i) {
        return values[std::min(i, values.size() - 1)];
    };
    link_trajectory trajectory;
    trajectory.times = motion.times;
    trajectory.carrier_hz = motion.carrier_hz;
    if (trajectory.times.size() == 1)
        trajectory.times.push_back(trajectory.times[0] + 1);
    for (std::size_t i = 0; i + 1 < trajectory.times.size(); i++) {
        const double length = trajectory.times[i + 1] - trajectory.times[i];
        const motion_leg leg{motion.delays[i],
                             {at(motion.delays, i + 1) - motion.delays[i], rates[i] * length,
                              at(rates, i + 1) * length},
                             at(motion.loss_db, i),
                             at(motion.loss_db, i + 1)};
        trajectory.motion.push_back(leg);
        trajectory.bounds.include(leg.first_delay, leg.delay, trajectory.times[i],
                                  trajectory.times[i + 1]);
        trajectory.bounds.loss_db_a_second =
            std::max(trajectory.bounds.loss_db_a_second,
                     std::abs(leg.last_loss_db - leg.first_loss_db) / length);
    }
    return trajectory;
}

link_motion at_distances(const std::vector<double>& times, const std::vector<double>& metres,
                         double carrier_hz, double exponent)
{
    const double at_one_metre =
        20 * std::log10(4 * M_PI * check_carrier(carrier_hz) / speed_of_light);
    link_motion motion{times, {}, carrier_hz, {}, {}};
    for (const double distance : metres) {
        motion.delays.push_back(distance / speed_of_light);
        motion.loss_db.push_back(at_one_metre + 10 * exponent * std::log10(distance));
    }
    return motion;
}

} // namespace

channel_link moving_link(const channel_link& link, const link_motion& motion)
{
    if (link.description().trajectory.moves())
        reject("link", link.summary(), "one that is not replayed or moving already");
    check_motion(motion);
    link_description moved = link.description();
    moved.origin = "moving_link of " + moved.origin;
    moved.trajectory = trajectory_of(motion);
    if (moved.kind == link_kind::fixed) {
        moved.kind = link_kind::moving_taps;
        const auto taps = std::int64_t(moved.taps.size()) / link.num_tx() / link.num_rx();
        check_count("the number of a moving link's taps", taps, 1, limits::paths);
        for (std::int64_t tap = 0; tap < taps; tap++)
            moved.paths.push_back({double(tap), 0, 0});
    }
    return channel_link(std::move(moved));
}

link_motion trajectory(const std::vector<double>& times,
                       const std::vector<double>& tx_positions_m,
                       const std::vector<double>& rx_positions_m, double carrier_hz,
                       double exponent)
{
    check_times(times);
    const auto track = [&](const char* name, const std::vector<double>& positions) {
        if (positions.size() != 3)
            check_length(name, positions.size(), 3 * times.size(), "3 for each time, or 3");
        check_values(name, positions, 3 * limits::snapshots);
        return [&](std::size_t i) {
            return Eigen::Vector3d(&positions[3 * i % positions.size()]);
        };
    };
    const auto sender = track("tx_positions_m", tx_positions_m),
               receiver = track("rx_positions_m", rx_positions_m);
    std::vector<double> metres(times.size());
    for (std::size_t i = 0; i < times.size(); i++)
        if (metres[i] = (sender(i) - receiver(i)).norm(); metres[i] == 0)
            reject("the distance from tx_positions_m to rx_positions_m at " +
                       to_text(times[i]) + " s",
                   "0", "above 0");
    link_motion motion =
        at_distances(times, metres, carrier_hz, check_not_negative("exponent", exponent));
    motion.delay_rates = delay_slopes(times, motion.delays);
    return motion;
}

link_motion leo_pass(double altitude_m, double carrier_hz, double max_elevation_deg,
                     double min_elevation_deg, double step)
{
    constexpr double earth = 6371e3, gravitation = 3.986004418e14;
    // No orbit is lower, and above the geostationary one the Earth's own turning makes the
    // pass.
    constexpr double lowest = 100e3, least_stationary = 35000e3, highest = 37000e3;
    if (!(altitude_m >= lowest && altitude_m <= highest))
        reject(
            "altitude_m", to_text(altitude_m),
            "in metres above the ground, from 100e3 to 37000e3; trajectory() takes any other "
            "motion");
    const double orbit = earth + altitude_m;
    const double turning = std::sqrt(gravitation / std::pow(orbit, 3));
    check_range("max_elevation_deg", max_elevation_deg, 0, 90);
    // Of the angle at the Earth's centre between the station and the satellite.
    const auto cosine_at = [&](double elevation_deg) {
        const double elevation = elevation_deg * degree;
        return std::cos(std::acos(earth * std::cos(elevation) / orbit) - elevation);
    };
    const double nearest = cosine_at(max_elevation_deg), swing = 2 * earth * orbit * nearest;
    const auto distance_at = [&](double angle) {
        return std::sqrt(earth * earth + orbit * orbit - swing * std::cos(angle));
    };
    if (altitude_m >= least_stationary) {
        link_motion motion = at_distances({0}, {distance_at(0)}, carrier_hz, 2);
        motion.delay_rates = {0};
        return motion;
    }

    if (check_range("min_elevation_deg", min_elevation_deg, 0, 90) >= max_elevation_deg)
        reject("min_elevation_deg", to_text(min_elevation_deg),
               "below max_elevation_deg, which is " + to_text(max_elevation_deg));
    const double half = std::acos(cosine_at(min_elevation_deg) / nearest) / turning;
    if (!(half > 0))
        reject("min_elevation_deg", to_text(min_elevation_deg), "further below the highest");
    const double shortest_step = 2 * half / (limits::snapshots - 2);
    if (check_finite("step", step) < shortest_step)
        reject("step", to_text(step), "at least " + to_text(shortest_step) + " for this pass");

    const int legs = int(std::ceil(2 * half / step));
    std::vector<double> times, metres, rates;
    for (int i = 0; i <= legs; i++) {
        times.push_back(2 * half * i / legs);
        const double angle = turning * (times[i] - half);
        metres.push_back(distance_at(angle));
        rates.push_back(swing * turning * std::sin(angle) / (2 * metres[i] * speed_of_light));
    }
    link_motion motion = at_distances(times, metres, carrier_hz, 2);
    motion.delay_rates = std::move(rates);
    return motion;
}

} // namespace gr::cudsp::dsp
