// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/frame/window_mean/kernels.h"

namespace gr::cudsp::dsp
{

/// Consecutive outputs of one thread. It is odd, so that threads read different banks.
constexpr int window_chunk = 17;

/**
 * How a group of `lanes` threads makes `span` outputs of a line.
 *
 * If the window is longer than the span, its middle is the same for all of them. That gap is
 * left out of the tile and summed once, so a tile never holds much more than two spans:
 *
 *     line    |--- span ---|......... gap .........|--- span ---|
 *     window        [------------------------------------]
 */
struct span_tile {
    int lanes, span;
    int gap;
    int length; ///< of the window, without the gap

    /// The gap is a multiple of `granule`, so that the two spans are aligned alike.
    span_tile(const axis_mean& plan, int lane_count, int granule)
        : lanes(lane_count), span(std::min(plan.axis.size, lanes * window_chunk)),
          gap(round_down(std::max(0, plan.length - span), granule)), length(plan.length - gap)
    {
    }

    /// How many samples the threads read, and how many chunk sums they keep.
    __host__ __device__ int samples() const { return lanes * window_chunk + length - 1; }
    __host__ __device__ int chunks() const { return lanes + length / window_chunk - 1; }
};

/// A window shorter than a chunk is added term by term, in registers.
template <int Stride, class T>
__device__ inline void sum_short_windows(T (&sums)[window_chunk], const T* own, int length)
{
    T x[2 * window_chunk];
#pragma unroll
    for (int i = 0; i < window_chunk; i++)
        sums[i] = x[i] = own[i * Stride];
#pragma unroll
    for (int k = 1; k < window_chunk - 1; k++) {
        if (k >= length)
            break;
        x[k + window_chunk - 1] = own[(k + window_chunk - 1) * Stride];
#pragma unroll
        for (int i = 0; i < window_chunk; i++)
            sums[i] = sums[i] + x[i + k];
    }
}

/// The sum of `count` chunks after the lane's own. Each round turns sums of w chunks into sums
/// of 4w, and the digits of `count` in base 4 say how many of them to take.
template <int Stride, bool InWarp, class T>
__device__ inline T sum_whole_chunks(T own_sum, const T* samples, T* scratch,
                                     const span_tile& tile, int lane, int count)
{
    const int chunks = tile.chunks();
    T *now = scratch, *next = scratch + chunks * Stride;
    now[lane * Stride] = own_sum;
#pragma unroll 1
    for (int chunk = lane + tile.lanes; chunk < chunks; chunk += tile.lanes) {
        T sum{};
#pragma unroll
        for (int i = 0; i < window_chunk; i++)
            sum = sum + samples[(chunk * window_chunk + i) * Stride];
        now[chunk * Stride] = sum;
    }
    T total{};
    for (int width = 1, taken = lane + 1;; width *= 4) {
        InWarp ? __syncwarp() : __syncthreads();
#pragma unroll
        for (int k = 0; k < 3; k++)
            if (k < (count & 3))
                total = total + now[(taken + k * width) * Stride];
        taken += (count & 3) * width;
        count >>= 2;
        if (count == 0)
            return total;
#pragma unroll 1
        for (int chunk = lane; chunk + 4 * width <= chunks; chunk += tile.lanes) {
            const auto part = [&](int k) { return now[(chunk + k * width) * Stride]; };
            next[chunk * Stride] = (part(0) + part(1)) + (part(2) + part(3));
        }
        T* const spent = now;
        now = next, next = spent;
    }
}

/// The window sums of a lane's outputs: a suffix of its own chunk, whole chunks, and a prefix
/// of what follows. Nothing is subtracted. Samples are Stride apart, `scratch` holds twice
/// tile.chunks(), and the whole block must call this, unless the lanes are `InWarp`.
template <int Stride, bool InWarp = false, class T>
__device__ inline void sum_tile_windows(T (&sums)[window_chunk], const T* samples, T* scratch,
                                        const span_tile& tile, int lane)
{
    const T* own = samples + lane * window_chunk * Stride;
    if (tile.length < window_chunk) {
        sum_short_windows<Stride>(sums, own, tile.length);
        return;
    }
    T running{};
#pragma unroll
    for (int i = window_chunk - 1; i >= 0; i--)
        sums[i] = running = running + own[i * Stride];

    const int whole = tile.length / window_chunk;
    running = whole > 1 ? sum_whole_chunks<Stride, InWarp>(running, samples, scratch, tile,
                                                           lane, whole - 1)
                        : T{};
#pragma unroll 4
    for (int i = whole * window_chunk; i < tile.length; i++)
        running = running + own[i * Stride];
    const T* entering = own + tile.length * Stride;
#pragma unroll
    for (int i = 0; i < window_chunk; i++) {
        if (i > 0)
            running = running + entering[(i - 1) * Stride];
        sums[i] = sums[i] + running;
    }
}

} // namespace gr::cudsp::dsp
