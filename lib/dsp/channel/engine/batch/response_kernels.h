// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/batch/slab.h"

namespace gr::cudsp::dsp
{

/// Frequency responses of sets of paths. A set has one list of delays and many rows of gains:
/// output[row][f] is the sum of gains[path][row] exp(-j 2 pi frequencies[f] delays[path]).
struct response_call {
    static constexpr int cpu_columns = 128; ///< the frequencies that the CPU takes at once

    const double* delays; ///< [stream][set][path], in samples
    const cf32* gains;    ///< [stream][set][path][row]
    int streams, sets, paths, rows;
    const double* frequencies; ///< in cycles a sample
    int frequency_count;
    cf32* output;             ///< [stream][set][row][f]
    std::size_t output_pitch; ///< from one stream to the next
    int threads = 1;
};

void transform_paths_cpu(const response_call& call, const queue& on);
void transform_paths_cuda(const response_call& call, const queue& on);

/// Fills in a response_call's paths from gains at listed samples. A link that moves has a set
/// for each sample, and any other has one for all. A column for each gain, and a row for each
/// stream.
struct list_paths {
    slab_links links;
    const std::int64_t* samples;
    int latency;
    response_call to;

    CUDSP_HOST_DEVICE void operator()(int column, int place) const
    {
        const link_entry& link = links[place];
        const int pairs = link.num_tx * link.num_rx, row = column % to.rows,
                  path = column / to.rows % to.paths;
        const int index = column / to.rows / to.paths + row / pairs;
        const std::uint64_t sample = samples[index];
        const paths_at_sample now{{link, sample, 2 * index}, sample, links.settings_of(place)};
        const double delay = now.delay(path) - latency;
        const bool is_empty = delay != delay;
        const std::size_t at = std::size_t(place) * to.sets * to.paths * to.rows + column;
        const_cast<cf32*>(to.gains)[at] =
            is_empty
                ? cf32{}
                : now.scale() * now.gain(path, row % pairs / link.num_rx, row % link.num_rx);
        if (row == 0)
            const_cast<double*>(to.delays)[at / to.rows] = is_empty ? 0 : delay;
    }
};

} // namespace gr::cudsp::dsp
