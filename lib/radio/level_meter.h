// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstddef>
#include <cstdint>

namespace gr::cudsp::radio
{

/// Sums since the start, over all antennas.
struct level_meter {
    double energy = 0;
    std::uint64_t samples = 0;
    std::uint64_t clipped = 0; ///< with I or Q past full scale, which is 1

    /// Complex floats at any address.
    void add(const void* values, std::size_t count);
};

} // namespace gr::cudsp::radio
