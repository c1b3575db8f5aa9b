// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/antenna_array.h>

#include "dsp/channel/noise/random_stream.h"

namespace gr::cudsp::dsp
{

/// Endless maps of unit normal numbers over the ground, which take no memory. As in TR 38.901,
/// 7.6.3.1, independent numbers at the corners of a grid are mixed in between. Maps with
/// different numbers are independent.
struct random_maps {
    std::uint64_t seed;

    /// Its correlation falls to 1/e at `correlation_m`.
    double smooth(std::uint32_t number, double correlation_m, const vector_3d& at) const;

    /// Its correlation is exp(-distance / correlation_m) to within 0.03.
    double exponential(std::uint32_t number, double correlation_m, const vector_3d& at) const;

    /// Up to `most_at_once` smooth maps.
    static constexpr int most_at_once = 200;
    void many(std::uint32_t number, double correlation_m, const vector_3d& at, int count,
              float* values) const;
};

/// Unit normal numbers, or uniform ones from -1 to 1, from the start of a stream.
void draw_normal(const random_stream& stream, int count, float* values);
void draw_uniform(const random_stream& stream, int count, float* values);

/// The chance that a unit normal number is below `value`.
inline double chance_below(double value) { return std::erfc(-value * M_SQRT1_2) / 2; }

} // namespace gr::cudsp::dsp
