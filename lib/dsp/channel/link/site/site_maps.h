// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/link/site/environments.h"
#include "dsp/channel/link/site/random_maps.h"

#include <Eigen/Core>

namespace gr::cudsp::dsp
{

/// What a link's strength depends on, apart from its antennas and its fading.
struct link_level {
    double path_loss_db, shadow_db;
    double direct_share; ///< of the power, in the line of sight
};

struct site_cluster {
    int number;   ///< among the site's maps, which fixes its rays
    double delay; ///< seconds after the line of sight
    double power; ///< its share of what is scattered

    /// AoD, AoA and ZoD less those of the line of sight, and the ZoA itself, in degrees.
    std::array<double, 4> angles;
};

/// The clusters that a terminal meets at one place: steps 5 to 7 of TR 38.901, 7.5.
struct cluster_drop {
    static constexpr int most = 20;
    static constexpr double latest = 50e-6; ///< a later cluster is left out

    propagation state = propagation::los;
    std::vector<site_cluster> clusters;  ///< the strongest first
    std::array<double, 4> ray_spreads{}; ///< within a cluster, in degrees
    double ray_delay_spread = 0;
};

/// All that the standard draws for one site, as functions of a terminal's position. Positions
/// are from the site's antenna.
class site_maps
{
public:
    /// `start` is the terminal's first position, which decides its floor.
    site_maps(const environment& where, double carrier_hz, const vector_3d& site,
              const Eigen::Vector3d& start, const site_options& options);

    /// With `is_soft`, the line of sight comes and goes over a few metres (7.6.3.3).
    link_level level_at(const Eigen::Vector3d& position, bool is_soft) const;
    large_scale_parameters large_scale_at(const Eigen::Vector3d& position, bool is_soft) const;
    cluster_drop drop_at(const Eigen::Vector3d& position) const;

    /// The most clusters anywhere, and the distance over which they change.
    int most_clusters() const;
    double cluster_correlation_m() const;

    /// What is random in the rays of a cluster. `part` tells several such streams apart.
    random_stream rays_stream(propagation state, int cluster, int part) const;

    const environment& surroundings() const { return d_environment; }

private:
    struct spot {
        vector_3d on_map;
        link_geometry geometry;
        double indoor_distance;
        double los_share; ///< from 0 to 1; above a half there is a line of sight

        bool los() const { return los_share > 0.5; }
    };

    spot spot_at(const Eigen::Vector3d& position) const;
    propagation state_of(bool los) const;
    link_level level_in(const spot& at, bool los) const;

    /// The first `count` large-scale parameters, in dB or as logarithms.
    std::array<double, lsp::count> parameters_at(const spot& at, bool los, int count) const;
    large_scale_parameters spreads_at(const spot& at) const;

    const environment& d_environment;
    double d_carrier_hz, d_decades;
    vector_3d d_site;
    std::optional<bool> d_los;
    building d_building;
    random_maps d_of_site, d_of_floor, d_of_buildings;
};

} // namespace gr::cudsp::dsp
