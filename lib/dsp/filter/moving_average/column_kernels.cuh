// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/launch.cuh"
#include "dsp/filter/moving_average/kernels.h"

/// For streams of vectors: a thread walks down one element of one segment, so neighbouring
/// threads read neighbouring samples.
namespace gr::cudsp::dsp::columns
{

constexpr int longest_segment = 16;
constexpr unsigned threads = 128;

template <class T>
__global__ void __launch_bounds__(threads) add_segments(const window_job<T> all)
{
    const window_job<T> job = all.of_stream(blockIdx.z);
    const int vlen = job.plan.vlen, index = blockIdx.x * threads + threadIdx.x;
    if (index >= job.whole_segments() * vlen)
        return;
    const int first = (index / vlen * longest_segment - job.phase) * vlen + index % vlen;
    T sum{};
#pragma unroll
    for (int i = 0; i < longest_segment; i++) // only the longest segments have a level above
        sum = sum + job.x[first + i * vlen];
    job.totals[index] = sum;
}

/// `Inside`: the segment and all its windows lie within the call's input.
template <int Segment, bool Inside, class T>
__device__ inline void walk_segment(const window_job<T>& job, int row, int column, T sum)
{
    const int vlen = job.plan.vlen, lagged_items = job.plan.lagged_items();
    const auto read = [&](int index) { return Inside ? job.x.input[index] : job.x[index]; };
    const int own = row * vlen + column, lagged = own - (job.plan.length - 1) * vlen;

    T x[Segment], before[Segment];
#pragma unroll
    for (int i = 0; i < Segment; i++)
        x[i] = Inside || row + i < job.items ? read(own + i * vlen) : T{};
#pragma unroll
    for (int i = 2 * Segment - 2; i >= 0; i--) {
        if (i < Segment - 1 || i < lagged_items)
            sum = sum + read(lagged + i * vlen);
        if (i < Segment)
            before[i] = sum;
    }
    sum = T{};
#pragma unroll
    for (int i = 0; i < Segment; i++) {
        sum = sum + x[i];
        if (Inside || (row + i >= 0 && row + i < job.items))
            job.output[own + i * vlen] = scaled(before[i] + sum, job.scale);
    }
}

template <int Segment, class T>
__global__ void __launch_bounds__(threads) add_windows(const window_job<T> all)
{
    const window_job<T> job = all.of_stream(blockIdx.z);
    const int vlen = job.plan.vlen, index = blockIdx.x * threads + threadIdx.x;
    const int row = index / vlen * Segment - job.phase;
    if (row >= job.items)
        return;
    const T gap = job.gaps ? job.gaps[index] : T{};
    if (row >= job.plan.length - 1 && row + Segment <= job.items)
        walk_segment<Segment, true>(job, row, index % vlen, gap);
    else
        walk_segment<Segment, false>(job, row, index % vlen, gap);
}

template <class T>
void sum_segments(const window_job<T>& job, const queue& on)
{
    const unsigned blocks = ceil_div(job.whole_segments() * job.plan.vlen, threads);
    launch_streams(add_segments<T>, {blocks, threads}, on, job);
}

template <class T, int Segment = longest_segment>
void sum_windows(const window_job<T>& job, const queue& on)
{
    if constexpr (Segment > 1)
        if (job.plan.segment < Segment)
            return sum_windows<T, Segment / 2>(job, on);
    const unsigned blocks = ceil_div(job.segments() * job.plan.vlen, threads);
    launch_streams(add_windows<Segment, T>, {blocks, threads}, on, job);
}

} // namespace gr::cudsp::dsp::columns
