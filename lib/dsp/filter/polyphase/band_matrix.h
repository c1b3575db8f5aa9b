// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/filter/polyphase/kernels.h"

namespace gr::cudsp::dsp::polyphase
{

/**
 * A cycle of whole periods as a matrix product, cut into groups of adjacent outputs. These read
 * nearly the same inputs, so one load of a sample serves them all:
 *
 *     inputs ->  first(g)       first(g) + width
 *     output 0   h h h h h h 0 0 0
 *     output 1   0 h h h h h h 0 0
 *     output 2   0 0 h h h h h h 0
 */
struct band_shape {
    int group_size;
    int outputs, inputs; ///< of a cycle
    int groups;
    int width;
    int depth;

    /// A cycle has at least `least_outputs`, and is whole groups unless padding it costs
    /// little.
    band_shape(const geometry& rates, int size, int least_outputs)
        : group_size(size), depth(rates.depth())
    {
        int periods = ceil_div(least_outputs, rates.up);
        while (round_up(periods * rates.up, size) > periods * rates.up * 9 / 8)
            periods++;
        outputs = periods * rates.up;
        inputs = periods * rates.down;
        groups = ceil_div(outputs, size);
        int spread = 0;
        for (int output = 0; output < outputs; output += size)
            spread = std::max(spread, newest(output + size - 1) - newest(output));
        width = depth + spread;
    }

    /// The newest input of an output, both counted from the cycle's start.
    CUDSP_HOST_DEVICE int newest(int output) const
    {
        return std::int64_t{output} * inputs / outputs;
    }

    CUDSP_HOST_DEVICE int first(int group) const
    {
        return newest(group * group_size) - (depth - 1);
    }
};

/// The matrix as [group][input][output of the group].
template <class Tap>
std::vector<Tap> band_taps(const band_shape& band, const bank<Tap>& filter)
{
    std::vector<Tap> taps(std::size_t(band.groups) * band.width * band.group_size);
    for (int output = 0; output < band.outputs; output++) {
        const int group = output / band.group_size, column = output % band.group_size;
        const int phase = std::int64_t{output} * filter.down % filter.up;
        const std::size_t last =
            std::size_t(group) * band.width + band.newest(output) - band.first(group);
        for (int k = 0; k < band.depth; k++)
            taps[(last - k) * band.group_size + column] = filter.at(phase, k);
    }
    return taps;
}

} // namespace gr::cudsp::dsp::polyphase
