// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/antenna_array.h>

namespace gr::cudsp::dsp
{

/// Rays from a base station to a terminal, a column for each quantity.
struct ray_columns {
    static constexpr int most = 416; ///< 20 clusters and a direct ray, in whole vectors
    using column = std::array<float, most>;

    int count = 0;
    std::array<column, 4> angles{};       ///< AoD, AoA, ZoD, ZoA in degrees
    std::array<float, 4> common_angles{}; ///< added to every ray's
    column amplitudes{}, xpr_db{};
    std::array<column, 4> phases{}; ///< in turns, in the order of ray::gain
};

/// append_gains() for many rays at once, in float. Ray k's gains are [t][r] from
/// gains[k * pitch] on, where the terminal transmits if the link `is_reversed`.
void apply_arrays(const ray_columns& rays, const antenna_array& tx_array,
                  const antenna_array& rx_array, bool is_reversed, std::complex<float>* gains,
                  std::size_t pitch);

} // namespace gr::cudsp::dsp
