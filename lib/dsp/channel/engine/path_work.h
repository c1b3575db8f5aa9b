// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace gr::cudsp::dsp
{

/// What links ask of a GPU's kernels for each tile, from which the quickest kernel is chosen.
struct path_work {
    bool suits_tensor_cores = true; ///< they would be accurate

    /// With 1, 2 and 4 transmit antennas at a time: the windows loaded, and the paths applied.
    float windows[3] = {}, paths[3] = {};
    float filters = 0; ///< those of paths[0] whose delays are not whole

    /// \param share of the receivers that hear this link
    void add(const path_work& link, float share)
    {
        suits_tensor_cores = suits_tensor_cores && link.suits_tensor_cores;
        for (int bits = 0; bits < 3; bits++) {
            windows[bits] += share * link.windows[bits];
            paths[bits] += share * link.paths[bits];
        }
        filters += share * link.filters;
    }
};

} // namespace gr::cudsp::dsp
