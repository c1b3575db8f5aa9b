// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/link/site/route.h"
#include "dsp/channel/link/site/site_maps.h"

namespace gr::cudsp::dsp
{

/// The paths of a link, in a fixed order: the direct ray, and then a slot for each cluster.
/// The two strongest have three paths each (table 7.5-5).
struct path_layout {
    static constexpr int rays_per_cluster = 20, split_clusters = 2;

    int slots;

    int paths() const { return slots ? 1 + slots + 2 * split_clusters : 1; }
    int rays() const { return 1 + rays_per_cluster * slots; }

    struct path {
        int slot;            ///< -1 for the direct ray
        int first_ray, end;  ///< of the link's rays
        double spreads_late; ///< its delay after its cluster's, in cluster delay spreads
    };

    static path at(int number)
    {
        if (number == 0)
            return {-1, 0, 1, 0};
        const bool is_split = number <= 3 * split_clusters;
        const int slot = is_split ? (number - 1) / 3 : number - 1 - 2 * split_clusters,
                  first = 1 + rays_per_cluster * slot, part = (number - 1) % 3;
        constexpr int edges[] = {0, 10, 16, rays_per_cluster};
        return is_split ? path{slot, first + edges[part], first + edges[part + 1], 1.28 * part}
                        : path{slot, first, first + rays_per_cluster, 0};
    }
};

/// A link from site_link(), apart from its antennas.
struct site_model {
    double carrier_hz, wavelength;
    vector_3d site;
    std::vector<vector_3d> positions; ///< the terminal's, as given
    site_options options;
    route way;
    site_maps maps;
    cluster_drop first_drop; ///< where the terminal starts
    path_layout layout;

    /// On a route, each slot takes a new cluster after so many metres, and is silent for a leg
    /// or more on either side of that.
    double cluster_life_m, longest_leg_m;

    /// Checks the arguments of site_link().
    site_model(const environment& where, double carrier_hz, const vector_3d& site,
               const std::vector<vector_3d>& positions, const site_options& options);
};

} // namespace gr::cudsp::dsp
