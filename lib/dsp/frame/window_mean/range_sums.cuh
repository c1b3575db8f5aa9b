// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/aligned_packet.h>

#include "device/launch.cuh"
#include "dsp/frame/common/packets.cuh"
#include "dsp/frame/window_mean/kernels.h"

namespace gr::cudsp::dsp
{

/// Lines of samples [outer][size][inner], and `levels` coarser copies of them, in each of which
/// an entry is the sum of `radix` entries of the one before. Any range is a few of each level.
template <class T>
struct line_pyramid {
    static constexpr int radix = 16;

    const T* samples;
    T* sums; ///< the levels, one after another
    int outer, size, inner, levels;

    /// Enqueues the kernels that fill `sums`.
    void build(const queue& on) const;
};

template <class T>
__global__ void sum_groups(const T* __restrict__ fine, T* __restrict__ coarse, unsigned entries,
                           unsigned size, unsigned inner)
{
    constexpr unsigned radix = line_pyramid<T>::radix;
    const unsigned entry = blockIdx.x * blockDim.x + threadIdx.x;
    if (entry >= entries)
        return;
    const unsigned group = entry / inner, groups = size / radix;
    const T* from = fine + (group / groups * size + group % groups * radix) * inner;
    T values[radix], sum{};
    if (inner == 1 && is_aligned(from, packet_bytes)) { // threads are far apart: load widely
        using whole_group = aligned_packet<T, radix>;
        const whole_group loaded = *reinterpret_cast<const whole_group*>(from);
#pragma unroll
        for (unsigned k = 0; k < radix; k++)
            values[k] = loaded.at[k];
    } else {
#pragma unroll
        for (unsigned k = 0; k < radix; k++)
            values[k] = from[k * inner + entry % inner];
    }
#pragma unroll
    for (const T& value : values)
        sum = sum + value;
    coarse[entry] = sum;
}

template <class T>
void line_pyramid<T>::build(const queue& on) const
{
    constexpr unsigned threads = 256;
    const T* fine = samples;
    T* coarse = sums;
    for (int level = 0, length = size; level < levels; level++, length /= radix) {
        const unsigned entries = outer * (length / radix) * inner;
        launch(sum_groups<T>, {ceil_div(entries, threads), threads}, on, fine, coarse, entries,
               unsigned(length), unsigned(inner));
        fine = coarse;
        coarse += entries;
    }
}

/// One thread's share of sums over one line, on which `lanes` threads work together.
template <class T>
struct line_share {
    const line_pyramid<T>& lines;
    int line, column; ///< on the outer and the inner axis
    int lane, lanes;

    /// Of the samples first .. last - 1.
    __device__ T inside(int first, int last) const
    {
        constexpr int radix = line_pyramid<T>::radix;
        T sum{};
        const T *level = lines.samples, *next = lines.sums;
        for (int above = lines.levels, size = lines.size; first < last; above--) {
            const T* entries = level + line * size * lines.inner + column;
            const int low = above ? min(last, round_up(first, radix)) : last;
            const int high = above ? max(low, round_down(last, radix)) : last;
#pragma unroll 8
            for (int i = first + lane; i < low; i += lanes)
                sum = sum + entries[i * lines.inner];
#pragma unroll 2
            for (int i = high + lane; i < last; i += lanes)
                sum = sum + entries[i * lines.inner];
            first = low / radix, last = high / radix, size /= radix;
            level = next;
            next += lines.outer * size * lines.inner;
        }
        return sum;
    }

    /// Of `count` positions of the extended line.
    __device__ T extended(const bordered_axis& axis, int first, int count) const
    {
        T sum{};
        while (count > 0) {
            const bordered_axis::stretch ahead = axis.stretch_at(first);
            const int length = min(ahead.length, count), samples = ahead.step ? length : 1;
            const int lowest = ahead.step < 0 ? ahead.source + 1 - length : ahead.source;
            if (ahead.source >= 0)
                sum = sum + inside(lowest, lowest + samples) * (ahead.step ? 1 : float(length));
            first += length;
            count -= length;
        }
        return sum;
    }

    /// Of the part of the mean that the plan takes out of the window.
    __device__ T common(const axis_mean& plan) const
    {
        const int size = plan.axis.size;
        if (plan.total_weight != 0)
            return inside(0, size) * plan.total_weight;
        if (plan.edge_weight == 0 || lane != 0)
            return {};
        const T* samples = lines.samples + line * size * lines.inner + column;
        return (samples[0] + samples[(size - 1) * lines.inner]) * plan.edge_weight;
    }
};

} // namespace gr::cudsp::dsp
