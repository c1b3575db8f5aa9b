// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/cuda/tensor_gains.cuh"

#include <cuda_pipeline.h>

namespace gr::cudsp::dsp::channel_gpu
{

/**
 * The multipath sum of many transmit antennas, which mixes them before it delays them.
 *
 * While a gain is a line, middle + s * slope at sample s, a path's share is
 * filter(sum of middle * x) + s * filter(sum of slope * x). That takes two filters for each
 * receive antenna, in place of one for each transmit antenna. Each warp takes one of four
 * neighbouring paths, which share windows of four inputs that are fetched two steps ahead.
 */
template <class T>
struct mix_first {
    static_assert(threads == 32 * quad);
    static constexpr int rows = tile_alignment + delay_filter_taps - 1;
    static constexpr int my_rows = round_up(rows, 16) / 8; ///< row 8 i + g is the quad's i-th
    static constexpr int widest_span = 256, stages = 3;

    /// The gaps keep a warp's accesses in different banks.
    union storage {
        T windows[stages][quad][8 * my_rows + widest_span + 32 / sizeof(T)];
        cf32 mixed[quad][8 * my_rows / long_run * (long_run + 1)][quad];
        cf32 sums[quad][long_run][33];
    };

    const channel_call& call;
    const antenna_group& group;
    std::uint64_t first_sample;
    storage& shared;
    cf32 sums[long_run] = {}; ///< run g of antenna c

    __device__ static int warp() { return threadIdx.x / 32; }
    __device__ static int lane() { return threadIdx.x % 32; }

    __device__ void fetch(const link_entry& link, int port, T* window, int first,
                          int count) const
    {
        if (first >= 0 && first + count <= call.samples.count) {
            const T* const input = static_cast<const T*>(call.ports[port]) + first;
#pragma unroll 2
            for (int i = lane(); i < count; i += 32)
                __pipeline_memcpy_async(window + i, input + i, sizeof(T));
        } else {
            const stream_view<T> input = call.input<T>(port);
            const int heard = call.first_heard(call.settings[link.number]);
#pragma unroll 1
            for (int i = lane(); i < count; i += 32) {
                if (first + i >= heard && first + i < call.samples.count)
                    __pipeline_memcpy_async(window + i, input.address(first + i), sizeof(T));
                else
                    window[i] = {};
            }
        }
    }

    __device__ void filter(const path_entry& path, const cf32 (&mixed)[my_rows],
                           cf32 (&to)[long_run]) const
    {
        auto& mine = shared.mixed[warp()];
        __syncwarp();
#pragma unroll
        for (int i = 0; i < my_rows; i++)
            mine[8 * i + 8 * i / long_run + quad_in_warp()][member()] = mixed[i];
        __syncwarp();
        filter_run(path, to, [&](int i) {
            return mine[(long_run + 1) * quad_in_warp() + i + i / long_run][member()];
        });
    }

    /// A warp with no path of its own works along, with gains of 0.
    __device__ void add_paths(const link_entry& link, int first_path, int end_path)
    {
        const int p = min(first_path + warp(), end_path - 1), tx = link.num_tx;
        const int last_lag = link.paths[end_path - 1].lag;
        const int first =
            int(first_sample - call.samples.first) - last_lag - (delay_filter_taps - 1);
        const int count = rows + last_lag - link.paths[first_path].lag;
        const int offset = last_lag - link.paths[p].lag + quad_in_warp();
        const float link_gain =
            first_path + warp() < end_path ? call.settings[link.number].gain : 0;
        const line_reader lines(call, link, first_sample);
        const int first_input = link.first_input;

        cf32 of_middles[my_rows] = {}, of_slopes[my_rows] = {};
        line_reader::grid_points next{};
#pragma unroll 1
        for (int step = 1 - stages; quad * step < tx; step++) {
            const gain_line gain =
                lines.through(next, quad * step + member() < tx ? link_gain : 0);
            next = lines.load(min(quad * max(step + 1, 0) + member(), tx - 1), p,
                              group.first_antenna);
            if (step >= 0)
                __pipeline_wait_prior(stages - 2);
            __syncthreads();
            if (const int ahead = step + stages - 1; quad * ahead < tx)
                fetch(link, first_input + min(quad * ahead + warp(), tx - 1),
                      shared.windows[ahead % stages][warp()], first, count);
            __pipeline_commit();
            if (step < 0)
                continue;
            const T* const window = shared.windows[step % stages][member()] + offset;
#pragma unroll
            for (int i = 0; i < my_rows; i += 2) {
                const cf32 x[] = {to_cf32(window[8 * i]), to_cf32(window[8 * i + 8])};
                cf32 part[2] = {};
                add_exact_product(of_middles + i, part, x, gain.middle);
                add_product(of_slopes + i, x, gain.slope);
            }
        }
        __syncthreads();

        const path_entry path = link.paths[p];
        const float from_middle = long_run * quad_in_warp() - tile_alignment / 2;
        cf32 leaning[long_run] = {};
        filter(path, of_slopes, leaning);
#pragma unroll
        for (int s = 0; s < long_run; s++)
            sums[s] = sums[s] + (from_middle + s) * leaning[s];
        filter(path, of_middles, sums);
    }

    __device__ void add_link(const link_entry& link)
    {
#pragma unroll 1
        for (int first = 0, end = 0; first < link.path_count; first = end) {
            end = min(first + quad, link.path_count);
            while (link.paths[end - 1].lag - link.paths[first].lag > widest_span)
                end--;
            add_paths(link, first, end);
        }
    }
};

/// A block makes tile_alignment samples of one antenna group, in call.mixed.
template <class T>
__global__ void __launch_bounds__(threads, 3)
    mix_and_delay(const __grid_constant__ channel_call call)
{
    static_assert(threads == tile_alignment);
    __shared__ typename mix_first<T>::storage shared;
    const antenna_group group = call.groups[blockIdx.y];
    const int start = blockIdx.x * tile_alignment;
    mix_first<T> mine{call, group, round_down(call.samples.first, tile_alignment) + start,
                      shared};
    for (int number = 0; number < group.link_count; number++)
        mine.add_link(call.links[group.first_link + number]);

    __syncthreads();
#pragma unroll
    for (int s = 0; s < long_run; s++)
        shared.sums[mine.warp()][s][mine.lane()] = mine.sums[s];
    __syncthreads();
    for (int r = 0; r < group.antenna_count; r++) {
        cf32 total{};
        for (const auto& of_warp : shared.sums)
            total = total + of_warp[threadIdx.x % long_run][threadIdx.x / long_run * quad + r];
        call.mixed[(group.first_output + r) * call.mixed_stride + start + threadIdx.x] = total;
    }
}

} // namespace gr::cudsp::dsp::channel_gpu
