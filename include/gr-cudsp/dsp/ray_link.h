// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/antenna_array.h>
#include <gr-cudsp/dsp/channel_link.h>

namespace gr::cudsp::dsp
{

/// A plane wave. The angles of departure (d) and of arrival (a) both point away from their
/// array.
struct ray {
    double delay = 0; ///< seconds

    /// [arrival's polarisation][departure's], zenith's first. The default is free space.
    std::array<std::complex<double>, 4> gain = {1, 0, 0, -1};

    double doppler_hz = 0;
    double aod_deg = 0, aoa_deg = 180, zod_deg = 90, zoa_deg = 90;
};

struct ray_options {
    antenna_array tx_array{}, rx_array{};
    std::int64_t delay = 0; ///< whole samples
    double gain_db = 0;
};

struct cdl_options : ray_options {
    vector_3d rx_velocity = {}, tx_velocity = {}; ///< metres a second
    std::optional<double> k_overall_db = {};      ///< the line of sight over all else; D and E

    /// AoD, AoA, ZoD, ZoA. Those left out keep the model's.
    std::array<std::optional<double>, 4> angle_spreads_deg = {}, mean_angles_deg = {};

    std::optional<double> xpr_db = {};
    std::optional<std::int64_t> seed =
        {}; ///< see tdl_options; for none, cdl_rays() takes a fresh one
};

/// Rays between two arrays. Those of equal delay are one path. Nothing is normalised.
CUDSP_API channel_link ray_link(const std::vector<ray>& rays, const ray_options& options = {});

/// One draw of "CDL-A" to "CDL-E" (TR 38.901, 7.7.1), with the base station transmitting.
CUDSP_API std::vector<ray> cdl_rays(const std::string& profile, double delay_spread,
                                    double carrier_hz, const cdl_options& options = {});

/// ray_link() of cdl_rays().
CUDSP_API channel_link cdl_link(const std::string& profile, double delay_spread,
                                double carrier_hz, const cdl_options& options = {});

} // namespace gr::cudsp::dsp
