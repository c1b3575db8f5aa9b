// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/filter/polyphase/device_filter.cuh"

#include <cuda_bf16.h>

/**
 * Products of floats on tensor cores, which multiply bfloat16 with 8 of a float's 24 bits.
 *
 * A float is the exact sum of three slices, and a product of two floats is the six largest of
 * nine products of slices. The other three are below a float's rounding.
 *
 * One step multiplies 16 rows of 16 taps by 8 columns of 16 samples. Lane 4g + t holds four of
 * the 16 terms, for rows 2g and 2g + 1 and for column g. It gets those rows' sums with columns
 * 2t and 2t + 1, as [row][column].
 */
namespace gr::cudsp::dsp::polyphase::sliced
{

constexpr int slices = 3, step_terms = 16, lane_terms = 4;

/// Tensor cores truncate their sums, so no more steps than this are added there.
constexpr int chunk_steps = 4, chunk_terms = chunk_steps * step_terms;

/// A word holds a slice of two terms.
using tap_slice = aligned_packet<unsigned, 4>;
using lane_taps = tap_slice[slices];
using lane_samples = unsigned[slices][2];

/// Takes the leading slice off two floats.
CUDSP_HOST_DEVICE inline unsigned take_slice(float2& rest)
{
    const __nv_bfloat162_raw slice = __floats2bfloat162_rn(rest.x, rest.y);
    unsigned word = 0;
    memcpy(&word, &slice, sizeof(word));
    const unsigned widened[] = {word << 16, word & 0xffff0000};
    float2 taken;
    memcpy(&taken, widened, sizeof(taken));
    rest = {rest.x - taken.x, rest.y - taken.y};
    return word;
}

/// Lays out tap(step, row, t, i), the i-th term of lanes 4g + t, as [step][slice][lane].
template <class Tap>
std::vector<tap_slice> slice_taps(int steps, Tap tap)
{
    std::vector<tap_slice> all(std::size_t(steps) * slices * warp);
    for (int step = 0; step < steps; step++)
        for (int lane = 0; lane < warp; lane++)
            for (int word = 0; word < 4; word++) {
                const int row = lane / 4 * 2 + word % 2, t = lane % 4, i = word / 2 * 2;
                float2 rest{tap(step, row, t, i), tap(step, row, t, i + 1)};
                for (int slice = 0; slice < slices; slice++)
                    all[(step * slices + slice) * warp + lane].at[word] = take_slice(rest);
            }
    return all;
}

constexpr int step_slices = slices * warp;

template <int Steps>
__device__ inline void load_taps(lane_taps (&to)[Steps], const tap_slice* __restrict__ from)
{
#pragma unroll
    for (int i = 0; i < Steps * slices; i++)
        to[i / slices][i % slices] = from[i * warp + threadIdx.x % warp];
}

__device__ inline void add_step(float4& sums, const tap_slice& taps, const unsigned (&x)[2])
{
#if __CUDA_ARCH__ >= 800
    asm("mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 "
        "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
        : "+f"(sums.x), "+f"(sums.y), "+f"(sums.z), "+f"(sums.w)
        : "r"(taps.at[0]), "r"(taps.at[1]), "r"(taps.at[2]), "r"(taps.at[3]), "r"(x[0]),
          "r"(x[1]));
#else
    __trap(); // runs_on_tensor_cores() is false for such a build
#endif
}

/// The sum of the products of slices whose ranks sum to `Most` down to `Least`, 0 being the
/// leading slice: the small ones come first, while the sums are too small to lose much of them.
/// \param samples gives those of each step
template <int Most = slices - 1, int Least = 0, int Steps, class Samples>
__device__ inline float4 product(const lane_taps (&taps)[Steps], Samples samples)
{
    float4 sums{};
#pragma unroll
    for (int rank = Most; rank >= Least; rank--)
#pragma unroll
        for (int slice = 0; slice <= rank; slice++)
#pragma unroll
            for (int s = 0; s < Steps; s++)
                add_step(sums, taps[s][rank - slice], samples(s)[slice]);
    return sums;
}

__device__ inline float4 operator+(float4 a, float4 b)
{
    return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
}

} // namespace gr::cudsp::dsp::polyphase::sliced
