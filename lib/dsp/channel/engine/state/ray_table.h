// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/link/link_description.h"

namespace gr::cudsp::dsp
{

/// A link's rays as the gain kernels take them: by rising delay, with the antennas applied.
/// The taps of a link that moves are rays with no Doppler.
struct ray_table {
    double peak_doppler_hz = 0;
    std::vector<std::int32_t> frequencies;  ///< shares of the peak, in units of 2^-31
    std::vector<std::complex<float>> gains; ///< [ray][t][r], at time 0
    std::vector<int> path_ends;             ///< one past each path's last ray

    /// The seed and the link's place count only if its rays are still to be drawn.
    ray_table(const link_description& link, std::uint64_t seed, std::uint32_t link_number);
};

} // namespace gr::cudsp::dsp
