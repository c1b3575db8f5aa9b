// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/aligned_packet.h>

#include "device/launch.cuh"
#include "device/warp.cuh"
#include "dsp/filter/moving_average/kernels.h"

/*
 * For streams of single samples. A thread holds 16 bytes of the stream, a warp one row, and a
 * block a tile of rows. A segment is a row, or for short windows a power-of-two part of one.
 *
 * A block reads its tile and the rows where its windows start (the halo), and keeps their
 * suffix sums and segment totals in shared memory. Up to a window as long as the largest tile
 * the two touch, and one pass does it all. Beyond that, the level above supplies the gap.
 */
namespace gr::cudsp::dsp::tiles
{

constexpr int rows_per_warp = 4;
constexpr int most_warps = 16;

template <class T>
constexpr int per_thread = 16 / sizeof(T);

template <class T>
constexpr int row_samples = warp* per_thread<T>;

template <class T>
using group = aligned_packet<T, per_thread<T>>;

/// Small tiles overlap better, but a tile should be no shorter than its halo.
inline int warps_for(int window_rows)
{
    if (window_rows > most_warps * rows_per_warp + 1)
        return 4;
    int warps = 4;
    while (warps < most_warps && warps * rows_per_warp < 2 * window_rows)
        warps *= 2;
    return warps;
}

template <class T>
window_plan plan_for(int length)
{
    window_plan plan = window_plan::by_columns(length, 1, row_samples<T>);
    const int window_rows = ceil_div(length, row_samples<T>);
    plan.gap_segments = std::max(0, window_rows - warps_for(window_rows) * rows_per_warp - 1);
    return plan;
}

template <class T>
__device__ inline T group_total(const group<T>& x)
{
    T sum = x.at[0];
#pragma unroll
    for (int k = 1; k < per_thread<T>; k++)
        sum = sum + x.at[k];
    return sum;
}

/// Loads this thread's group of up to `Rows` rows, `step` samples apart. Samples that have not
/// arrived are zeros.
template <int Rows, class T>
__device__ inline void load_rows(const window_job<T>& job, int first, int step, int rows,
                                 group<T> (&x)[Rows])
{
    if (first >= 0 && first + (rows - 1) * step + per_thread<T> <= job.items &&
        is_aligned(job.x.input + first, 16)) {
#pragma unroll
        for (int r = 0; r < Rows; r++)
            if (r < rows)
                x[r] = *reinterpret_cast<const group<T>*>(job.x.input + first + r * step);
        return;
    }
#pragma unroll
    for (int r = 0; r < Rows; r++)
#pragma unroll
        for (int k = 0; k < per_thread<T>; k++) {
            const int index = first + r * step + k;
            x[r].at[k] = r < rows && index < job.items ? job.x[index] : T{};
        }
}

template <class T>
__global__ void add_segments(const window_job<T> all)
{
    const window_job<T> job = all.of_stream(blockIdx.z);
    const int lane = threadIdx.x % warp;
    const int row = (blockIdx.x * blockDim.x + threadIdx.x) / warp * rows_per_warp;
    group<T> x[rows_per_warp];
    load_rows(job, row * row_samples<T> + lane * per_thread<T> - job.phase, row_samples<T>,
              rows_per_warp, x);
    T mine{};
#pragma unroll
    for (int r = 0; r < rows_per_warp; r++) {
        const T total = total_of_lanes(group_total(x[r]));
        if (lane == r)
            mine = total;
    }
    if (lane < rows_per_warp && (row + lane + 1) * row_samples<T> <= job.phase + job.items)
        job.totals[row + lane] = mine;
}

/// A tile's shared memory. Rows count from the first of the halo, and skip the gap.
template <class T>
struct tile_layout {
    int rows, halo_rows;
    int segment_shift; ///< a segment has 2^segment_shift groups

    /// Suffix sums lie in one plane for each place in a group, which avoids bank conflicts.
    CUDSP_HOST_DEVICE int plane() const { return (rows + 1) * warp; }
    CUDSP_HOST_DEVICE int first_total() const { return per_thread<T> * plane(); }
    int samples() const { return first_total() + ((halo_rows + rows) * warp >> segment_shift); }
};

/// Publishes a row's totals and, for each sample, the sum of those after it in its segment.
/// Turns `x` into prefix sums.
template <class T>
__device__ inline void scan_row(const tile_layout<T>& tile, int row, group<T>& x, T* shared)
{
    const int lane = threadIdx.x % warp, index = row * warp + lane;
    const int lanes = 1 << tile.segment_shift;
    auto [before, after, total] = scan_lanes(group_total(x), lanes);
    if ((lane & (lanes - 1)) == 0)
        shared[tile.first_total() + (index >> tile.segment_shift)] = total;
    if (row <= tile.rows) {
#pragma unroll
        for (int k = per_thread<T> - 1; k >= 0; k--) {
            shared[k * tile.plane() + index] = after;
            after = after + x.at[k];
        }
    }
#pragma unroll
    for (int k = 0; k < per_thread<T>; k++)
        x.at[k] = before = before + x.at[k];
}

template <class T>
__device__ inline void store_group(T* output, int first, int items, const group<T>& y)
{
    if (first >= 0 && first + per_thread<T> <= items && is_aligned(output + first, 16)) {
        *reinterpret_cast<group<T>*>(output + first) = y;
        return;
    }
#pragma unroll
    for (int k = 0; k < per_thread<T>; k++)
        if (first + k >= 0 && first + k < items)
            output[first + k] = y.at[k];
}

template <class T>
__global__ void __launch_bounds__(most_warps* warp, 2)
    add_windows(const window_job<T> all, tile_layout<T> tile)
{
    const window_job<T> job = all.of_stream(blockIdx.z);
    constexpr int width = per_thread<T>, row_length = row_samples<T>;
    T* shared = dynamic_shared<T>();
    const int lane = threadIdx.x % warp, my_row = threadIdx.x / warp, warps = blockDim.x / warp;
    const int step = blockDim.x * width;
    const int first = blockIdx.x * tile.rows * row_length + threadIdx.x * width - job.phase;

    group<T> own[rows_per_warp], halo[rows_per_warp + 1];
    load_rows(job, first, step, rows_per_warp, own);
    const T gap = job.gaps ? job.gaps[blockIdx.x * tile.rows] : T{};
    if (my_row < tile.halo_rows) {
        const int rows = ceil_div(tile.halo_rows - my_row, warps);
        load_rows(job, first - (tile.halo_rows + job.plan.gap_segments) * row_length, step,
                  rows, halo);
#pragma unroll
        for (int r = 0; r <= rows_per_warp; r++)
            if (r < rows)
                scan_row(tile, my_row + r * warps, halo[r], shared);
    }
#pragma unroll
    for (int r = 0; r < rows_per_warp; r++)
        scan_row(tile, tile.halo_rows + my_row + r * warps, own[r], shared);
    __syncthreads();

    // The sample that has just left a window lies `reach` segments back, or one fewer for
    // outputs at `late` or later in their segment.
    const int length = job.plan.lagged_items() + 1, segment = job.plan.segment;
    const int reach = ((length - 1) / width >> tile.segment_shift) + 1;
    const int late = length - (reach - 1) * segment;
    const int place = lane * width & (segment - 1);
    const unsigned shift = tile.halo_rows * row_length - length;

    // The whole segments in every window of a row. There are some only if segments are whole
    // rows, and then a few lanes add them up for each of the warp's rows.
    constexpr int lanes_per_row = warp / rows_per_warp;
    T wholes{};
    if (reach > 2) {
        const T* totals = shared + tile.first_total() + tile.halo_rows + my_row +
                          lane / lanes_per_row * warps;
#pragma unroll
        for (int i = 0; i < most_warps * rows_per_warp; i += lanes_per_row) {
            const int back = i + lane % lanes_per_row;
            if (back < reach - 2)
                wholes = wholes + totals[-1 - back];
        }
        wholes = total_of_lanes(wholes, lanes_per_row);
    }
#pragma unroll
    for (int r = 0; r < rows_per_warp; r++) {
        const int index = r * blockDim.x + threadIdx.x;
        const T* totals = shared + tile.first_total() +
                          ((tile.halo_rows * warp + index) >> tile.segment_shift);
        const T between = reach > 2 ? gap + from_lane(wholes, r * lanes_per_row) : gap;
        const T early = reach > 1 ? between + totals[1 - reach] : between;
        group<T> y;
#pragma unroll
        for (int k = 0; k < width; k++) {
            const T lagged =
                shared[(k + shift) % width * tile.plane() + (k + shift) / width + index];
            y.at[k] =
                scaled(lagged + (place + k < late ? early : between) + own[r].at[k], job.scale);
        }
        store_group(job.output, first + r * step, job.items, y);
    }
}

template <class T>
void sum_segments(const window_job<T>& job, const queue& on)
{
    constexpr unsigned warps = 8;
    const unsigned blocks = ceil_div(job.whole_segments(), warps * rows_per_warp);
    launch_streams(add_segments<T>, {blocks, warps * warp}, on, job);
}

template <class T>
void sum_windows(const window_job<T>& job, const queue& on)
{
    const int window_rows = ceil_div(job.plan.length, row_samples<T>);
    int warps = warps_for(window_rows);
    if (!job.plan.gap_segments) { // a short call's tile need only hold the call and the halo
        const int rows = std::max(window_rows, ceil_div(job.phase + job.items, row_samples<T>));
        warps = std::min(warps, ceil_div(rows, rows_per_warp));
    }
    tile_layout<T> tile{warps * rows_per_warp, window_rows - job.plan.gap_segments, 0};
    while (per_thread<T> << tile.segment_shift < job.plan.segment)
        tile.segment_shift++;
    const unsigned blocks = ceil_div(job.phase + job.items, tile.rows * row_samples<T>);
    launch_streams(add_windows<T>, {blocks, unsigned(warps * warp), tile.samples() * sizeof(T)},
                   on, job, tile);
}

} // namespace gr::cudsp::dsp::tiles
