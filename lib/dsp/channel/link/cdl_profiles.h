// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <string>
#include <vector>

namespace gr::cudsp::dsp
{

using ray_angles = std::array<double, 4>; ///< AoD, AoA, ZoD, ZoA in degrees

struct cluster {
    double delay; ///< in units of the delay spread
    double power_db;
    ray_angles angles;
};

struct cdl_profile {
    std::string name;
    ray_angles spreads; ///< within a cluster
    double xpr_db;
    bool has_line_of_sight; ///< the first cluster is one ray
    std::vector<cluster> clusters;
};

/// TR 38.901, table 7.5-3: where a cluster's rays lie, in units of its spread.
constexpr std::array<double, 20> ray_offsets{
    0.0447, -0.0447, 0.1413, -0.1413, 0.2492, -0.2492, 0.3715, -0.3715, 0.5129, -0.5129,
    0.6797, -0.6797, 0.8844, -0.8844, 1.1481, -1.1481, 1.5195, -1.5195, 2.1551, -2.1551};

/// Throws std::invalid_argument, listing the known names, for any other.
const cdl_profile& find_cdl_profile(const std::string& name);

} // namespace gr::cudsp::dsp
