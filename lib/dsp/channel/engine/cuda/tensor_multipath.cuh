// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/cuda/tensor_gains.cuh"
#include "dsp/channel/engine/cuda/window_pipeline.cuh"

namespace gr::cudsp::dsp::channel_gpu
{

constexpr int tensor_teams = 2;

/**
 * The multipath sum with the gains applied by tensor cores, while ordinary cores delay the
 * paths.
 *
 * A warp makes 8 runs of 16 samples, four paths at a time. Lane 4g + c delays path c for run g,
 * and keeps antenna c's sums of that run: just where a matrix product wants and leaves them.
 * A block makes `Groups` antenna groups of one receiver from the same delayed paths.
 */
template <int Groups>
struct tensor_multipath {
    static_assert(tensor_teams * threads / quad * long_run == tile_samples);
    using pipeline = window_pipeline<tensor_teams * threads>;

    const channel_call& call;
    const antenna_group& group; ///< the first
    const tile& place;
    cf32 sums[Groups][long_run] = {};

    /// Of the tile's runs.
    __device__ static int my_run() { return rank_in_block() / quad; }

    __device__ void add_quad(const path_entry path, const cf32* window, int offset,
                             const gain_line (&gains)[Groups])
    {
        const cf32* const x = window + padded(long_run) * my_run();
        cf32 delayed[long_run] = {};
        filter_run(path, delayed, [&](int i) {
            return x[padded(offset + i % run) + padded(run) * (i / run)];
        });

        const float from_middle = long_run * (my_run() % 8) - tile_alignment / 2;
#pragma unroll
        for (int s = 0; s < long_run; s += 2) {
            const cf32 leaning[] = {(from_middle + s) * delayed[s],
                                    (from_middle + (s + 1)) * delayed[s + 1]};
#pragma unroll
            for (int g = 0; g < Groups; g++) {
                cf32 part[2] = {};
                add_product(part, leaning, gains[g].slope);
                add_exact_product(sums[g] + s, part, delayed + s, gains[g].middle);
            }
        }
    }

    __device__ void add_paths(path_segment segment, const cf32* window)
    {
        const link_entry& link = call.links[segment.link];
        const int start = my_run() / 8 * tile_alignment;
        const line_reader lines(call, link, place.first_sample + start);
        const float link_gain = call.settings[segment.link].gain;
        const path_entry* const paths = link.paths;
        const int last_lag = paths[segment.end - 1].lag;
        __syncthreads();
        if (place.first + start >= call.samples.count)
            return;

#pragma unroll 1
        for (int first = segment.first; first < segment.end; first += quad) {
            const int p = min(first + member(), segment.end - 1);
            const float scale = first + member() < segment.end ? link_gain : 0;
            gain_line gains[Groups];
#pragma unroll
            for (int g = 0; g < Groups; g++)
                gains[g] = lines.through(
                    lines.load(segment.t, p, group.first_antenna + g * quad), scale);
            add_quad(paths[p], window, last_lag - paths[p].lag, gains);
        }
    }

    /// Its `end` is 0 if there is none.
    __device__ path_segment after(path_segment segment) const
    {
        const link_entry& link = call.links[segment.link];
        if (segment.end < link.path_count)
            return {segment.link, segment.t, segment.end, link.paths[segment.end].segment_end};
        if (segment.t + 1 < link.num_tx)
            return {segment.link, segment.t + 1, 0, link.paths[0].segment_end};
        const int next = segment.link + 1;
        return {next, 0, 0,
                next < group.first_link + group.link_count
                    ? call.links[next].paths[0].segment_end
                    : 0};
    }

    __device__ void add_links(typename pipeline::storage& shared)
    {
        const pipeline inputs{call, place, shared};
        path_segment next = after({group.first_link, 0, 0, 0});
        inputs.fetch(next);
        for (int side = 0; next.end; side ^= 1) {
            const cf32* const window = inputs.lay_out(side);
            const path_segment now = next;
            next = after(now);
            if (next.end)
                inputs.fetch(next);
            add_paths(now, window);
        }
    }
};

} // namespace gr::cudsp::dsp::channel_gpu
