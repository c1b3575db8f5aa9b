// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/antennas/ray_gains.h"
#include "dsp/channel/link/site/site_model.h"

namespace gr::cudsp::dsp
{

/// The rays of a site's link, which follow the terminal. They depend only on the place that
/// they were last moved to; what is kept from earlier places only saves time.
///
/// A cluster comes from the site's maps, keeps its delay and its angles from the line of sight
/// while it lives, and then gives its slot to one from the maps further on. The slots take
/// turns.
class moving_rays
{
public:
    /// `model` must outlive this.
    explicit moving_rays(const site_model& model);

    void move_to(const route_place& place);

    /// With the phases that they have before turns() is added.
    const ray_columns& columns() const { return d_columns; }

    bool is_heard(int path) const;

    /// Seconds after the line of sight.
    double delay_of(int path) const;

    /// A ray's phase, and how fast that turns. `facing` is place.facing_site(place.velocity).
    double turns(int ray, const route_place& place) const;
    double doppler_hz(int ray, const route_place& place, const Eigen::Vector3d& facing) const;

private:
    struct slot {
        std::int64_t life = -1;
        double delay = 0, ray_delay_spread = 0;
        double power = 0; ///< 0 if the slot is empty
    };

    /// Returns how much of its power a slot has, from 0 to 1, so far along the route.
    double renew(int number, double travelled);
    void take_cluster(int number, const cluster_drop& drop, const Eigen::Vector3d& position);

    const site_model& d_model;
    bool d_has_doppler;
    ray_columns d_columns;
    std::array<slot, cluster_drop::most> d_slots;
    ray_columns::column d_departure_zeniths{}; ///< less that of the line of sight
    std::array<double, ray_columns::most> d_first_turns{};

    /// Each ray's direction of arrival in the axes of route_place::progress, over the
    /// wavelength.
    std::vector<Eigen::Vector3d> d_waves;
};

} // namespace gr::cudsp::dsp
