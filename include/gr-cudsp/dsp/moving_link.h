// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/ray_link.h>

/// Links whose delays move. Times and delays are in seconds, and lists are flat, row by row.
namespace gr::cudsp::dsp
{

/// Snapshots of a channel's paths. All lists but `times` start with [snapshot][column].
struct path_record {
    std::vector<double> times;  ///< rising strictly
    std::vector<double> delays; ///< NaN or negative where a column is empty, or 0 with no gain

    /// [t][r] for each. With the angles: one number for each, or a matrix as in `ray`, whose
    /// rows are the receiver's polarisations.
    std::vector<std::complex<float>> gains;

    std::vector<double> dopplers_hz = {};    ///< if empty, they follow from the delays
    std::vector<std::int64_t> path_ids = {}; ///< if empty, the paths are matched
    double carrier_hz = 0;                   ///< 0 unless the delays explain the phases

    std::vector<double> aod_deg = {}, aoa_deg = {}, zod_deg = {}, zoa_deg = {}; ///< or none
    std::int64_t num_tx = 1, num_rx = 1; ///< of gains with no angles
};

struct replay_options : ray_options {
    std::optional<double> period = {}; ///< repeats the record, which must be shorter
};

/// Meets every snapshot, and turns each path at its Doppler between them.
CUDSP_API channel_link replay_link(const path_record& record,
                                   const replay_options& options = {});

/// path_ids for columns that are in no order; -1 where one is empty.
CUDSP_API std::vector<std::int64_t> match_paths(const std::vector<double>& times,
                                                const std::vector<double>& delays,
                                                const std::vector<double>& dopplers_hz,
                                                double carrier_hz);

/// `record` with the path_ids and Dopplers that replay_link() would work out. Call it before
/// you drop weak paths, since a path's Doppler follows from its other snapshots.
CUDSP_API path_record with_ids_and_dopplers(path_record record);

struct link_motion {
    std::vector<double> times, delays;
    double carrier_hz = 0;                ///< 0 leaves out the Doppler shift
    std::vector<double> delay_rates = {}; ///< if empty, they follow from the delays
    std::vector<double> loss_db = {0};    ///< one for all times, or one for each
};

/// `link` behind a delay that moves, with the Doppler and the time compression that follow.
CUDSP_API channel_link moving_link(const channel_link& link, const link_motion& motion);

/// The line of sight between two ends, each at one (x, y, z) or at one for each time.
CUDSP_API link_motion trajectory(const std::vector<double>& times,
                                 const std::vector<double>& tx_positions_m,
                                 const std::vector<double>& rx_positions_m, double carrier_hz,
                                 double exponent = 2);

/// A satellite in a circular orbit over a still Earth, from its rise to its setting. From
/// 35,000 to 37,000 km it is geostationary, and stands at the highest elevation.
CUDSP_API link_motion leo_pass(double altitude_m, double carrier_hz,
                               double max_elevation_deg = 90, double min_elevation_deg = 10,
                               double step = 0.1);

} // namespace gr::cudsp::dsp
