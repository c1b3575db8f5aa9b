// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "dsp/channel/engine/batch/adjoint_kernels.h"
#include "dsp/channel/engine/cuda/tile.cuh"

namespace gr::cudsp::dsp
{
namespace channel_gpu
{

/// In both kernels a block makes a tile of one input, and the grid is (tiles, t, streams).
__device__ int first_of_tile(const adjoint_call& call)
{
    return int(blockIdx.x) * tile_samples - call.earlier;
}

__global__ void __launch_bounds__(threads)
    adjoint_of_paths(const __grid_constant__ adjoint_call call)
{
    constexpr int window = tile_samples + delay_filter_taps - 1;
    __shared__ cf32 shared[padded(window) + 1];
    const link_entry link = call.links[blockIdx.z];
    const int t = blockIdx.y, first = first_of_tile(call), count = call.samples.count;

    cf32 sums[run] = {};
#pragma unroll 1
    for (int p = 0; p < link.path_count; p++) {
        const int start = first + link.paths[p].lag;
        if (start >= count || start + window <= 0)
            continue;
        __syncthreads();
#pragma unroll 3
        for (int i = threadIdx.x; i < window; i += threads)
            shared[padded(i)] = unsigned(start + i) < unsigned(count)
                                    ? call.of_delayed(link, t, p, start + i)
                                    : cf32{};
        path_entry backwards;
#pragma unroll
        for (int k = 0; k < delay_filter_taps; k++)
            backwards.filter[k] = link.paths[p].filter[delay_filter_taps - 1 - k];
        __syncthreads();
        filter_run(backwards, sums,
                   [&](int i) { return shared[padded(run) * threadIdx.x + padded(i)]; });
    }

    __syncthreads();
#pragma unroll
    for (int s = 0; s < run; s++)
        shared[padded(run) * threadIdx.x + s] = call.gain(blockIdx.z) * sums[s];
    __syncthreads();
    cf32* const input = call.input(link, t) + first;
    for (int i = threadIdx.x; i < min(tile_samples, count - first); i += threads)
        input[i] = input[i] + shared[padded(i)];
}

__global__ void __launch_bounds__(threads)
    adjoint_of_taps(const __grid_constant__ adjoint_call call)
{
    const link_entry& link = call.links[blockIdx.z];
    const int t = blockIdx.y, first = first_of_tile(call) + threadIdx.x,
              count = call.samples.count;
    const int tap_count = call.links.settings_of(blockIdx.z).tap_count,
              start = first + link.first_lag;

    cf32 sums[run] = {};
    for (int r = 0; r < link.num_rx; r++) {
        const cf32* const taps = link.taps + (t * link.num_rx + r) * tap_count;
        const cf32* const output = call.output(link, r);
        for (int k = 0; k < min(tap_count, count - start); k++) {
            const cf32 tap = adjoint_call::conjugated(taps[k]);
#pragma unroll
            for (int s = 0; s < run; s++)
                if (const int n = start + k + s * threads; unsigned(n) < unsigned(count))
                    sums[s] = multiply_add(tap, output[n], sums[s]);
        }
    }
    cf32* const input = call.input(link, t);
#pragma unroll
    for (int s = 0; s < run; s++)
        if (const int i = first + s * threads; i < count)
            input[i] = input[i] + call.gain(blockIdx.z) * sums[s];
}

} // namespace channel_gpu

void add_adjoint_cuda(const adjoint_call& call, const queue& on)
{
    const unsigned tiles =
        ceil_div(call.earlier + call.samples.count, channel_gpu::tile_samples);
    launch(call.is_fixed ? channel_gpu::adjoint_of_taps : channel_gpu::adjoint_of_paths,
           {{tiles, unsigned(call.num_tx), unsigned(call.streams)}, channel_gpu::threads}, on,
           call);
}

} // namespace gr::cudsp::dsp
