// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/link/link_description.h"

namespace gr::cudsp::dsp
{

struct cluster_entry {
    int first_ray, ray_count; ///< among rays by rising delay; a line of sight is one ray
    float amplitude, crossed; ///< of a ray, and of what it leaks into the other polarisation
};

/// A draw of a CDL link only pairs a cluster's azimuths with its zeniths, and turns its rays.
/// So the antennas are worked out once for every such pair, and a draw takes no geometry.
struct cluster_table {
    /// A direction is [cluster][azimuth][zenith].
    struct side {
        std::vector<std::complex<float>> responses; ///< [direction][port][polarisation]
        std::vector<std::int32_t> dopplers;         ///< shares of the link's, in units of 2^-31
    };

    std::vector<cluster_entry> clusters;
    side departure, arrival; ///< as in the model, even if the link is reversed

    explicit cluster_table(const link_description& link);
};

} // namespace gr::cudsp::dsp
