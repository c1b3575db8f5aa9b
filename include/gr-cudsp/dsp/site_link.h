// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/ray_link.h>

/// The channel of TR 38.901 V16.1.0 between places on a map. Positions are in metres.
namespace gr::cudsp::dsp
{

/// A terminal's building, if it is in one (7.4.3.1).
enum class building : int { none, low_loss, high_loss };

struct site_options : ray_options {
    std::vector<double> times = {}; ///< of a route: one for each of the terminal's positions
    vector_3d velocity = {};        ///< of a terminal that keeps its place; gives only Doppler
    std::optional<bool> los = {};   ///< the line of sight; drawn if empty
    building indoor = building::none;
    std::int64_t seed = 0; ///< links with one seed and one site share their maps
};

/// The downlink from a base station, in "UMa", "UMi", "RMa", "InH" or "free-space".
CUDSP_API channel_link site_link(const std::string& environment, double carrier_hz,
                                 const vector_3d& site_position,
                                 const std::vector<vector_3d>& terminal_positions,
                                 const site_options& options = {});

struct large_scale_parameters {
    bool los;
    double path_loss_db;                     ///< with a building's
    double shadow_db;                        ///< positive for more power, as in the standard
    double delay_spread;                     ///< seconds
    double k_factor_db;                      ///< minus infinity if there is no direct ray
    std::array<double, 4> angle_spreads_deg; ///< AoD, AoA, ZoD, ZoA of the downlink
};

struct site_paths {
    std::vector<double> delays;             ///< seconds, rising
    std::vector<std::complex<float>> gains; ///< [path][t][r]
};

// These describe a link from site_link() at a time, without its `delay` and `gain_db`. They
// throw for any other link.
CUDSP_API large_scale_parameters large_scale_of(const channel_link& link, double time = 0);
CUDSP_API std::vector<ray> rays_of(const channel_link& link, double time = 0);
CUDSP_API site_paths paths_of(const channel_link& link, double time = 0);

/// The power gain of the mean antenna pair: with the loss and the patterns, without the fading.
CUDSP_API double mean_gain_db_of(const channel_link& link, double time = 0);

} // namespace gr::cudsp::dsp
