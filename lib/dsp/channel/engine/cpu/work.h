// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/gain_math.h"

/// Roughly what the CPU's loops cost, in multiply-adds. This only decides how many threads run.
namespace gr::cudsp::dsp
{

constexpr double work_of_a_phasor = 32;

/// For a sample of an output: its noise, and its way to memory.
constexpr double work_of_receiving = 150;

inline double work_of_a_sample(const link_entry& link, int tap_count)
{
    const double delay = link.trajectory.times && !link.trajectory.route ? 200 : 30;
    return link.num_tx *
           (link.path_count * (delay + 6.0 * link.num_rx) + 4.0 * tap_count * link.num_rx);
}

/// For all of a link's gains at a point of its grid.
inline double work_of_a_point(const link_entry& link)
{
    constexpr double rays = 20, scalar_code = 200;
    const double sums = link.rayleigh ? sinusoid_count * work_of_a_phasor
                        : link.ray_gains || link.trajectory.route ? rays * work_of_a_phasor
                                                                  : 0;
    return link.gains_per_point() * (sums + scalar_code);
}

} // namespace gr::cudsp::dsp
