// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <complex>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace gr::cudsp::dsp
{

struct link_description;

/// The radio paths from one transmitter to one receiver. Made by the functions below, each of
/// which throws std::invalid_argument for a bad value. Channels never change it.
class CUDSP_API channel_link
{
public:
    explicit channel_link(link_description description);

    int num_tx() const;
    int num_rx() const;

    /// Whole samples added to every path.
    std::int64_t delay() const;

    /// One line for people, such as "tdl_link EVA, 2 tx, 2 rx, 9 paths, Doppler 70 Hz".
    std::string summary() const;

    /// The same paths with the ends swapped: h[r][t] for h[t][r], with no conjugate. Throws for
    /// a random link with no seed of its own.
    channel_link reversed() const;

    const link_description& description() const { return *d_description; }

private:
    std::shared_ptr<const link_description> d_description;
};

struct link_options {
    std::int64_t num_tx = 1;
    std::int64_t num_rx = 1;
    std::int64_t delay = 0; ///< whole samples
    double gain_db = 0;
};

struct fading_options : link_options {
    double doppler_hz = 0; ///< the maximum Doppler frequency; 0 holds one random draw

    /// "low", "medium", "medium-a" or "high": 3GPP's levels for uniform linear arrays.
    std::string correlation = "low";

    /// "downlink" or "uplink": which side the base station is on, for `correlation`.
    std::string direction = "downlink";

    /// If not empty, used in place of `correlation`: E[h_i conj(h_k)] row by row, where an
    /// antenna pair has the index t * num_rx + r.
    std::vector<std::complex<double>> correlation_matrix;
};

struct tdl_options : fading_options {
    std::optional<double> delay_spread; ///< seconds; for the TDL-x and NTN-TDL-x only

    /// Fixes the draws, so that two channels can share them. Without it they come from the
    /// channel's seed and the link's place.
    std::optional<std::int64_t> seed = {};

    std::optional<double> k_overall_db = {}; ///< the line of sight over all other power
};

struct custom_options : fading_options {
    std::optional<double> k_factor_db; ///< makes the first path Rician
    bool fading = true;                ///< false holds each path at its amplitude, with phase 0
    std::optional<std::int64_t> seed = {}; ///< see tdl_options
};

/// Fixed taps, laid out as [t][r][l].
CUDSP_API channel_link fixed_link(const std::vector<std::complex<float>>& taps,
                                  const link_options& options = {});

/// A 3GPP delay profile. A name such as "TDLB100-400" or "EVA70" also sets the Doppler.
CUDSP_API channel_link tdl_link(const std::string& profile, const tdl_options& options = {});

/// Your own paths, with delays in seconds. The powers are scaled to add up to 1.
CUDSP_API channel_link custom_link(const std::vector<double>& delays,
                                   const std::vector<double>& powers_db,
                                   const custom_options& options = {});

/// 3GPP's single-tap high-speed train, which starts ds_m / 2 before a base station that stands
/// dmin_m from the track. It has one transmit antenna.
CUDSP_API channel_link train_link(double ds_m, double dmin_m, double speed_kmh,
                                  double doppler_hz, const link_options& options = {});

/// The names that tdl_link() knows.
CUDSP_API std::vector<std::string> profiles();

} // namespace gr::cudsp::dsp
