// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/link/site/route.h"

#include <algorithm>

namespace gr::cudsp::dsp
{
namespace
{

using Eigen::Vector2d, Eigen::Vector3d;

/// How far a terminal goes to the left of the site's bearing, along a straight line.
double leftward_way(const Vector3d& from, const Vector3d& to)
{
    const Vector2d heading = (to - from).head<2>().normalized();
    const double miss = from.x() * heading.y() - from.y() * heading.x();
    if (std::abs(miss) < 1e-9)
        return 0;
    const auto integral = [&](const Vector3d& at) {
        return std::asinh(at.head<2>().dot(heading) / std::abs(miss));
    };
    return miss * (integral(from) - integral(to));
}

/// The last of all but the last of `rising` that is not above `value`, or else the first.
template <class T>
std::size_t interval_of(const std::vector<T>& rising, T value)
{
    return std::upper_bound(rising.begin() + 1, rising.end() - 1, value) - rising.begin() - 1;
}

} // namespace

Vector3d route_place::facing_site(const Vector3d& vector) const
{
    const double bearing = std::atan2(position.y(), position.x());
    const Vector2d towards(-std::cos(bearing), -std::sin(bearing));
    return {towards.dot(vector.head<2>()), towards.x() * vector.y() - towards.y() * vector.x(),
            vector.z()};
}

route::route(std::vector<double> times, std::vector<Vector3d> points)
    : d_times(std::move(times)), d_points(std::move(points)), d_travelled{0}, d_leftward{0}
{
    for (std::size_t i = 1; i < d_points.size(); i++) {
        d_travelled.push_back(d_travelled.back() + (d_points[i] - d_points[i - 1]).norm());
        d_leftward.push_back(d_leftward.back() + leftward_way(d_points[i - 1], d_points[i]));
    }
}

double route::speed_after(std::size_t point) const
{
    return (d_points[point + 1] - d_points[point]).norm() /
           (d_times[point + 1] - d_times[point]);
}

double route::nearest_after(std::size_t point, bool over_ground) const
{
    const Vector3d counted(1, 1, over_ground ? 0 : 1);
    const Vector3d from = d_points[point].cwiseProduct(counted),
                   step = d_points[point + 1].cwiseProduct(counted) - from;
    const double share = step.isZero(0) ? 0 : -from.dot(step) / step.squaredNorm();
    return (from + std::clamp(share, 0.0, 1.0) * step).norm();
}

std::size_t route::stretch_at(double time) const { return interval_of(d_times, time); }

route_place route::place_in(std::size_t stretch, double time) const
{
    const Vector3d &from = d_points[stretch], step = d_points[stretch + 1] - from;
    const double duration = d_times[stretch + 1] - d_times[stretch],
                 share = (time - d_times[stretch]) / duration;
    const Vector3d here = from + share * step;
    return {time,
            here,
            step / duration,
            d_travelled[stretch] + share * step.norm(),
            {d_points[0].head<2>().norm() - here.head<2>().norm(),
             d_leftward[stretch] + leftward_way(from, here), here.z() - d_points[0].z()}};
}

route_place route::at_time(double time) const
{
    if (!moves())
        return {time, d_points[0], Vector3d::Zero(), 0, Vector3d::Zero()};
    const double held = std::clamp(time, d_times.front(), d_times.back());
    route_place place = place_in(stretch_at(held), held);
    if (held != time)
        place.velocity.setZero();
    return place;
}

Vector3d route::after_travelling(double metres) const
{
    if (metres >= d_travelled.back())
        return d_points.back();
    const std::size_t i = interval_of(d_travelled, metres);
    return d_points[i] +
           (metres - d_travelled[i]) * (d_points[i + 1] - d_points[i]).normalized();
}

void route::cut_into_legs(double longest_m, double share)
{
    d_first_legs = {0};
    for (std::size_t i = 0; i + 1 < d_points.size(); i++) {
        const double legs = std::ceil((d_travelled[i + 1] - d_travelled[i]) /
                                      std::min(longest_m, share * nearest_after(i, false)));
        d_first_legs.push_back(d_first_legs.back() +
                               std::max<std::int64_t>(std::llround(legs), 1));
    }
}

double route::time_at(std::size_t stretch, std::int64_t leg) const
{
    const std::int64_t first = d_first_legs[stretch], end = d_first_legs[stretch + 1];
    return leg == end ? d_times[stretch + 1]
                      : d_times[stretch] + (d_times[stretch + 1] - d_times[stretch]) *
                                               double(leg - first) / double(end - first);
}

std::int64_t route::leg_at(double time) const
{
    // By the very times that ends_of() gives, so that no rounding picks a neighbour.
    const std::size_t stretch = stretch_at(time);
    std::int64_t leg = d_first_legs[stretch];
    for (std::int64_t end = d_first_legs[stretch + 1]; end - leg > 1;) {
        const std::int64_t middle = (leg + end) / 2;
        (time_at(stretch, middle) <= time ? leg : end) = middle;
    }
    return leg;
}

std::array<route_place, 2> route::ends_of(std::int64_t leg) const
{
    const std::size_t stretch = interval_of(d_first_legs, leg);
    return {place_in(stretch, time_at(stretch, leg)),
            place_in(stretch, time_at(stretch, leg + 1))};
}

} // namespace gr::cudsp::dsp
