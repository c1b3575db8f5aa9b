// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/link/site/site_model.h"

#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/channel/link/directions.h"
#include "dsp/channel/link/trajectory.h"

#include <algorithm>

namespace gr::cudsp::dsp
{
namespace
{

constexpr double farthest_m = 1e9;

double most_speed(const environment& where)
{
    return where.tables.empty() ? limits::delay_slope * speed_of_light : 500 / 3.6;
}

std::string allowed_speed(const environment& where)
{
    return where.tables.empty() ? "at most 30 km/s"
                                : "at most 138.9 m/s, or 500 km/h, in " + where.name;
}

/// `name` is called only for a refusal, since most links are good and drawn by the thousand.
template <class Name>
void check_within(const environment& where, Name name, double value, span_of_values allowed,
                  const char* unit)
{
    constexpr double slack = 1e-9; // a height is a sum of two differences
    if (!(value >= allowed.least - slack && value <= allowed.most + slack))
        reject(name(), to_text(value) + unit,
               "from " + to_text(allowed.least) + " to " + to_text(allowed.most) + unit +
                   " in " + where.name);
}

void check_position(const char* name, const vector_3d& position)
{
    for (const double coordinate : position)
        if (!(std::abs(coordinate) <= farthest_m))
            check_range(name, coordinate, -farthest_m, farthest_m);
}

void check_options(const environment& where, const site_options& options)
{
    if (const double speed = Eigen::Vector3d(options.velocity.data()).norm();
        !(speed <= most_speed(where)))
        reject("the speed in velocity", to_text(speed) + " m/s", allowed_speed(where));
    else if (speed != 0 && !options.times.empty())
        throw std::invalid_argument(
            "give velocity or times, not both: on a route, the positions set the Doppler");
    if (where.tables.empty() && options.los == false)
        reject("los", "false", "true or left out in free-space");
    if (where.tables.empty() && options.indoor != building::none)
        reject("indoor", "true", "false in free-space, which has no buildings");
}

void check_route(const environment& where, const route& way, double site_height, bool is_seen)
{
    // Table 7.4.1-1 bounds the distance over the ground outdoors, and in space indoors.
    const bool over_ground = where.deepest_indoors_m > 0;
    span_of_values distances = where.distance_m;
    if (where.kind == environment_kind::rma && is_seen)
        distances.most = 10e3;
    const std::string distance = over_ground
                                     ? "the terminal's distance from the site over the ground"
                                     : "the terminal's distance from the site";
    const std::vector<double>& times = way.times();
    for (std::size_t i = 0; i < way.points().size(); i++) {
        const Eigen::Vector3d& point = way.points()[i];
        const auto then = [&] {
            return times.empty() ? "" : " at " + to_text(times[i]) + " s";
        };
        const auto until_next = [&] {
            return " between " + to_text(times[i]) + " and " + to_text(times[i + 1]) + " s";
        };
        check_within(
            where, [&] { return "the terminal's height" + then(); }, site_height + point.z(),
            where.terminal_height_m, " m");
        check_within(
            where, [&] { return distance + then(); },
            over_ground ? point.head<2>().norm() : point.norm(), distances, " m");
        if (i + 1 == way.points().size())
            break;
        if (!(way.speed_after(i) <= most_speed(where) * (1 + 1e-9)))
            reject("the terminal's speed" + until_next(), to_text(way.speed_after(i)) + " m/s",
                   allowed_speed(where));
        check_within(
            where, [&] { return distance + until_next(); }, way.nearest_after(i, over_ground),
            distances, " m");
    }
}

route checked_route(const environment& where, const vector_3d& site,
                    const std::vector<vector_3d>& positions, const site_options& options)
{
    check_options(where, options);
    check_position("a coordinate of site_position", site);
    check_within(
        where, [] { return "the site's height"; }, site[2], where.site_height_m, " m");
    if (options.times.empty() && positions.size() != 1)
        reject("the number of the terminal's positions", std::to_string(positions.size()),
               "1, unless there are times for them");
    if (!options.times.empty()) {
        check_times(options.times);
        check_length("terminal_position", positions.size(), options.times.size(),
                     "an (x, y, z) for each of times");
    }
    std::vector<Eigen::Vector3d> points;
    for (const vector_3d& position : positions) {
        check_position("a coordinate of terminal_position", position);
        points.emplace_back(Eigen::Vector3d(position.data()) - Eigen::Vector3d(site.data()));
    }
    route way(options.times, std::move(points));
    check_route(where, way, site[2], options.los == true);
    return way;
}

double checked_carrier(const environment& where, double carrier_hz)
{
    check_within(
        where, [] { return "carrier_hz"; }, check_carrier(carrier_hz) / 1e9, where.carrier_ghz,
        " GHz");
    return carrier_hz;
}

/// In wavelengths, from an array's origin to its farthest port.
double reach_of(const antenna_array& antennas)
{
    double reach = 0;
    for (const vector_3d& port : antennas.positions())
        reach = std::max(reach, Eigen::Vector3d(port.data()).norm());
    return reach;
}

} // namespace

site_model::site_model(const environment& where, double carrier, const vector_3d& site_position,
                       const std::vector<vector_3d>& terminal, const site_options& given)
    : carrier_hz(checked_carrier(where, carrier)), wavelength(speed_of_light / carrier),
      site(site_position), positions(terminal), options(given),
      way(checked_route(where, site, positions, options)),
      maps(where, carrier, site, way.points()[0], options),
      first_drop(maps.drop_at(way.points()[0])), layout{maps.most_clusters()},
      // Longer lives would mix the clusters of places with unlike delay spreads. Fading in over
      // a few wavelengths adds next to nothing to a cluster's Doppler.
      cluster_life_m(std::max(std::min(maps.cluster_correlation_m(), 25.0), 40 * wavelength)),
      // A leg's phases are floats.
      longest_leg_m(std::min(layout.slots ? cluster_life_m / 16 : INFINITY, 256 * wavelength))
{
    if (!way.moves())
        return;
    // Along a leg, no port's phase turns by more than a quarter of a radian against the others.
    const double reach = std::max(reach_of(options.tx_array), reach_of(options.rx_array));
    way.cut_into_legs(longest_leg_m, 1 / std::clamp(8 * M_PI * reach, 32.0, 1024.0));
}

} // namespace gr::cudsp::dsp
