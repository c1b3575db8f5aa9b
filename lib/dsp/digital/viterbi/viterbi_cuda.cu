// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "device/warp.cuh"
#include "dsp/digital/viterbi/trellis.h"

namespace gr::cudsp::dsp::trellis
{
namespace
{

struct segment_memory {
    /// Of the two soft bits of each of a warp's next steps: their sums, then their differences.
    /// The rows start in different banks.
    alignas(16) int fits[2][warp + 4];
    std::uint16_t marks[kept_chunks][butterflies][2];
    std::uint16_t words[kept_chunks];
};

/**
 * A lane does the butterfly of its number, and two shuffles bring it its next paths. For that,
 * odd lanes hold the higher state first, and the upper 16 lanes make the odd state first.
 * Either only changes the sign of the fit.
 */
struct lane_paths {
    int first = 0, second = 0;
    int sign, is_odd, source;

    __device__ lane_paths(const code& polynomials, int lane)
        : sign(polynomials.output(0, 2 * lane) ^ (lane & 1) ^ (lane >> 4) ? 1 : -1),
          is_odd(lane & 1), source(lane / 2 + 16 * is_odd)
    {
    }

    __device__ void take_step(int unsigned_fit, int mark)
    {
        const int fit = sign * unsigned_fit;
        const int a = first + (1 - is_odd) * mark, b = second + is_odd * mark;
        first = from_lane(max(a + fit, b - fit), source);
        second = from_lane(max(a - fit, b + fit), source ^ 16);
    }

    __device__ void take_chunk(const int* fits, std::uint16_t* marks)
    {
#pragma unroll
        for (int k = 0; k < chunk; k += 4) {
            const int4 four = *reinterpret_cast<const int4*>(fits + k);
            take_step(four.x, metric_unit >> (k + 1));
            take_step(four.y, metric_unit >> (k + 2));
            take_step(four.z, metric_unit >> (k + 3));
            take_step(four.w, metric_unit >> (k + 4));
        }
        *reinterpret_cast<unsigned*>(marks) =
            __byte_perm(first, second, is_odd ? 0x1054 : 0x5410);
        const int base = from_lane(first, 0) & metric_mask;
        first = (first & metric_mask) - base;
        second = (second & metric_mask) - base;
    }
};

template <class Samples>
__device__ float gain_for(const Samples& some)
{
    level_meter level;
#pragma unroll 16
    for (int i = 0; i < 2 * steps; i += warp)
        level.add(some[i + threadIdx.x]);
    return level_meter{total_of_lanes(level.exponents), total_of_lanes(level.count)}.gain();
}

template <class Samples>
__device__ void find_words(const code& polynomials, const Samples& some, float gain,
                           segment_memory& shared)
{
    const int lane = threadIdx.x;
    lane_paths paths(polynomials, lane);
    const int* fits =
        shared.fits[polynomials.output(0, 2 * lane) != polynomials.output(1, 2 * lane)];
    float next[2] = {some[2 * lane], some[2 * lane + 1]};
    for (int step = 0; step < steps; step += warp) {
        const int first = quantised(next[0], gain), second = quantised(next[1], gain);
        shared.fits[0][lane] = (first + second) * metric_unit;
        shared.fits[1][lane] = (first - second) * metric_unit;
        __syncwarp();
        if (const int ahead = step + warp + lane; ahead < steps)
            next[0] = some[2 * ahead], next[1] = some[2 * ahead + 1];
#pragma unroll
        for (int k = 0; k < warp; k += chunk)
            paths.take_chunk(fits + k, shared.marks[max(step + k - lead, 0) / chunk][lane]);
        __syncwarp();
    }
    if (lane == 0)
        trace_back(
            [&](unsigned place, unsigned state) {
                return shared.marks[place][state % butterflies][state / butterflies];
            },
            shared.words);
    __syncwarp();
}

template <class Samples>
__device__ error_count count_errors(const code& polynomials, const Samples& some,
                                    const std::uint16_t* words)
{
    error_count count;
#pragma unroll 4
    for (int bit = threadIdx.x; bit < segment; bit += warp)
#pragma unroll
        for (int which = 0; which < 2; which++)
            count.add(some[2 * (lead + bit) + which],
                      polynomials.output(which, latest_bits(words, bit / chunk, bit % chunk)));
    return {total_of_lanes(count.wrong), total_of_lanes(count.compared)};
}

/// A block is one warp, and decodes one segment.
__global__ void __launch_bounds__(warp) decode_segments(const job all)
{
    __shared__ segment_memory shared;
    const std::int64_t number = all.first_segment() + blockIdx.x;
    const task_range wanted = all.wanted_of(number);
    for (std::size_t stream = blockIdx.y; stream < all.bits.streams; stream += gridDim.y) {
        all.x.of_stream(stream).read(
            2 * (number * segment - lead), 2 * steps, [&](const auto& some) {
                find_words(all.polynomials, some, gain_for(some), shared);
                if (all.counts_errors(number)) {
                    const auto count = count_errors(all.polynomials, some, shared.words);
                    if (threadIdx.x == 0)
                        all.errors.at(stream, number) = count;
                }
            });
        std::uint8_t* y = all.y[stream] + (number * segment - all.bits.first);
        for (int bit = int(wanted.first) + threadIdx.x; bit < int(wanted.end); bit += warp)
            y[bit] = latest_bits(shared.words, bit / chunk, bit % chunk) & 1;
    }
}

} // namespace

void decode_cuda(const job& all, const queue& on)
{
    const dim3 grid(all.end_segment() - all.first_segment(),
                    std::min(all.bits.streams, most_grid_rows));
    launch(decode_segments, {grid, warp}, on, all);
}

} // namespace gr::cudsp::dsp::trellis
