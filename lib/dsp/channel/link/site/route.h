// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/antenna_array.h>

#include <Eigen/Core>

namespace gr::cudsp::dsp
{

/// Where a terminal is, and how it moves there.
struct route_place {
    double time;
    Eigen::Vector3d position; ///< from the site
    Eigen::Vector3d velocity;
    double travelled; ///< metres since the route's start

    /// The way since the start, summed in axes that turn with the bearing of the site: towards
    /// it, to the left of that, and up. A ray that keeps its angle from that bearing has a
    /// phase that is linear in this.
    Eigen::Vector3d progress;

    /// A vector in those axes.
    Eigen::Vector3d facing_site(const Eigen::Vector3d& vector) const;
};

/// A terminal's way past a site, straight from each point to the next. Those stretches are cut
/// into legs, so short that the channel is worked out only at their ends.
class route
{
public:
    /// A terminal that keeps its place has one point. Positions are from the site.
    route(std::vector<double> times, std::vector<Eigen::Vector3d> points);

    bool moves() const { return d_travelled.back() > 0; }
    const std::vector<double>& times() const { return d_times; }
    const std::vector<Eigen::Vector3d>& points() const { return d_points; }
    double speed_after(std::size_t point) const;

    /// The least distance to the site from a point to the next, over the ground or in space.
    double nearest_after(std::size_t point, bool over_ground) const;

    /// Outside the times it stands at the nearest.
    route_place at_time(double time) const;

    /// The position so many metres from the start, or the last one.
    Eigen::Vector3d after_travelling(double metres) const;

    /// No leg is then longer than `longest_m`, or than `share` of its distance from the site.
    void cut_into_legs(double longest_m, double share);

    /// The leg that holds a time, or else the nearest.
    std::int64_t leg_at(double time) const;
    std::array<route_place, 2> ends_of(std::int64_t leg) const;

private:
    std::size_t stretch_at(double time) const;
    double time_at(std::size_t stretch, std::int64_t leg) const;
    route_place place_in(std::size_t stretch, double time) const;

    std::vector<double> d_times;
    std::vector<Eigen::Vector3d> d_points;
    std::vector<double> d_travelled, d_leftward; ///< at each point
    std::vector<std::int64_t> d_first_legs;      ///< of each stretch, and one past the last
};

} // namespace gr::cudsp::dsp
