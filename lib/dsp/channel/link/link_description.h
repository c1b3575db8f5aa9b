// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/moving_link.h>
#include <gr-cudsp/dsp/site_link.h>

#include "dsp/channel/link/trajectory.h"

namespace gr::cudsp::dsp
{

enum class link_kind : int {
    fixed,
    paths,
    train,
    wire, ///< input r straight to antenna r, for a receiver alone
    replay,
    moving_taps, ///< a fixed link's, as paths whose delays are in samples
    route,       ///< of a terminal past a site
};

/// These keep amplitudes and their squares within float.
constexpr double widest_db = 300, largest_gain = 1e15;

struct path_description {
    double delay;    ///< seconds
    double rayleigh; ///< the power that fades
    double steady;   ///< the power that does not: a line of sight, or a held path
};

/// Square roots of the antenna correlation, row by row: one for each side, or one over all
/// antenna pairs. All are empty for uncorrelated antennas. A side's root is symmetric.
struct antenna_mixing {
    std::vector<std::complex<float>> transmit, receive, pairs;
};

struct train_track {
    double ds, dmin; ///< metres
    double speed;    ///< metres a second
};

struct cdl_model {
    std::string profile;
    double delay_spread, carrier_hz;
    cdl_options options;

    /// Cluster by cluster. With no seed, no angles are shuffled and no gains are turned.
    std::vector<ray> draw(std::optional<std::uint64_t> seed, std::uint32_t link_number) const;
};

struct site_model;

struct site_arguments {
    std::string environment;
    double carrier_hz;
    vector_3d site_position;
    std::vector<vector_3d> terminal_positions;
    site_options options;
};

/// What site_link() made a model from.
CUDSP_API site_arguments arguments_of(const site_model& model);

/// A link after validation, before it meets a sample rate.
struct link_description {
    link_kind kind;
    link_options options;
    double doppler_hz = 0;
    std::vector<std::complex<float>> taps = {};
    std::vector<path_description> paths = {}; ///< by rising delay
    bool has_line_of_sight = false;           ///< the steady power is a tone, not held
    /// The line of sight at sample 0, as [t][r]. If empty, all pairs share a random phase.
    std::vector<std::complex<float>> line_of_sight_start = {};
    antenna_mixing mixing = {};
    train_track track = {};
    std::string origin = {}; ///< the function that made it, and the profile
    std::optional<std::int64_t> seed = {};
    bool is_reversed = false;    ///< each antenna pair takes the draws of its mirror image
    std::size_t direct_path = 0; ///< the one with the line of sight
    bool is_flat = false;        ///< one path with no delay, which needs no latency

    /// If there are rays, they are the paths' gains, in place of the paths' powers.
    std::vector<ray> rays = {};
    antenna_array tx_array{}, rx_array{};

    /// What made the rays. It draws others for a channel, unless the link has a seed, and for
    /// each further stream of a batch.
    std::optional<cdl_model> clusters = {};

    std::optional<double> delay_spread = {}; ///< if the delays were scaled to it

    link_trajectory trajectory = {}; ///< a replayed link's `paths` only count its slots

    /// What makes the rays of a link from site_link(), and how many it makes if it keeps its
    /// place. A route's `paths` only count, and its `trajectory` has only its ends and bounds.
    std::shared_ptr<const site_model> site = {};
    std::size_t site_rays = 0;

    std::size_t ray_count() const { return rays.size() + site_rays; }

    double samples_per_delay(double sample_rate) const
    {
        return kind == link_kind::moving_taps ? 1 : sample_rate;
    }
};

/// Appends a ray's gains at time 0 between the link's arrays, as [t][r].
void append_gains(const ray& one, const link_description& link,
                  std::vector<std::complex<float>>& gains);

/// The same ray from the other end.
ray reversed_ray(ray one);

std::vector<ray> rays_of(const link_description& link, double time);

/// Checks what all links have.
link_description describe_link(const std::string& origin, link_kind kind,
                               const link_options& options, double doppler_hz = 0);

double check_not_negative(const std::string& name, double value);

/// The power ratio of decibels that are within the range of floats.
double from_db(const std::string& name, double decibels);

CUDSP_API double check_k_factor(const std::string& name, double k_factor);
double check_gain_db(double gain_db);

/// GNU Radio's fading models, for a sample rate of 1: the first path given may be Rician, and
/// the amplitudes are not scaled.
CUDSP_API link_description stock_fading_link(double doppler, std::optional<double> k_factor,
                                             const std::vector<float>& delays,
                                             const std::vector<float>& amplitudes);

/// Throws unless so many values can be a [t][r][l] for these antennas.
CUDSP_API void check_tap_count(std::int64_t values, const link_options& options);

/// Throws unless `taps` is a valid [t][r][l] for these antennas.
void check_link_taps(const std::vector<std::complex<float>>& taps, const link_options& options);

bool is_uplink(const fading_options& options);
antenna_mixing mixing_for(const fading_options& options);

} // namespace gr::cudsp::dsp
