// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/aligned_packet.h>

#include "device/warp.cuh"
#include "dsp/channel/engine/cuda/tile.cuh"
#include "dsp/channel/noise/gaussian.cuh"

namespace gr::cudsp::dsp::channel_gpu
{

struct prefix_sum {
    std::uint64_t before, total;
};

/// The sum of `value` over a team's earlier threads, and over all of them. Every team of the
/// block calls this.
__device__ inline prefix_sum scan_block(std::uint64_t value)
{
    __shared__ std::uint64_t of_warps[most_teams][threads / warp];
    const lane_sums<std::uint64_t> lanes = scan_lanes(value);
    __syncthreads(); // the last scan may still be reading the warps' sums
    if (threadIdx.x % warp == 0)
        of_warps[threadIdx.y][threadIdx.x / warp] = lanes.total;
    __syncthreads();
    prefix_sum result{lanes.before, 0};
    for (unsigned other = 0; other < threads / warp; other++) {
        result.total += of_warps[threadIdx.y][other];
        if (other < threadIdx.x / warp)
            result.before += of_warps[threadIdx.y][other];
    }
    return result;
}

/// The Wiener steps after each sample of this thread's run, 0 outside the call, and their sum.
__device__ inline std::uint64_t wiener_steps(const channel_call& call, const tile& place,
                                             int receiver, std::uint64_t (&steps)[run])
{
    const receiver_settings settings = call.receivers[receiver];
    const random_stream stream{settings.seed, random_purpose::wiener_phase, settings.number};
    std::uint64_t sum = 0;
#pragma unroll
    for (int pair = 0; pair < run; pair += 2) {
        const int at = run * threadIdx.x + pair;
        const auto words = stream.block((place.first_sample + at) / 2);
#pragma unroll
        for (int k = 0; k < 2; k++) {
            const std::int64_t units = __float2int_rn(
                wiener_units * real_gaussian(words.v[2 * k], words.v[2 * k + 1]));
            const bool inside = unsigned(place.first + at + k) < unsigned(call.samples.count);
            sum += steps[pair + k] = inside ? units * settings.wiener_per_unit : 0;
        }
    }
    return sum;
}

/// The Wiener phase at each sample of the tile, given each earlier tile's sum of steps. The
/// caller synchronises before it reads them.
__device__ inline void walk_phase(const channel_call& call, const tile& place,
                                  const antenna_group& group, std::uint32_t* phases)
{
    const std::uint64_t* tile_sums = call.tile_phases + group.receiver * call.wiener_tiles;
    std::uint64_t earlier = 0;
    for (int index = threadIdx.x; index < place.index; index += threads)
        earlier += tile_sums[index];
    const std::uint64_t start = call.wiener_phases[group.receiver] + scan_block(earlier).total;

    std::uint64_t steps[run];
    const prefix_sum walked = scan_block(wiener_steps(call, place, group.receiver, steps));
    if (place.first + tile_samples >= call.samples.count && group.first_antenna == 0 &&
        rank_in_block() == 0)
        call.next_wiener_phases[group.receiver] = start + walked.total;
    std::uint64_t phase = start + walked.before;
#pragma unroll
    for (int s = 0; s < run && threadIdx.y == 0; phase += steps[s++])
        phases[padded(run * threadIdx.x + s)] = phase >> 32;
}

__device__ inline cf32 rotate(cf32 sample, cf32 by) { return multiply_add(sample, by, {}); }

/// Offset and noise on two neighbouring samples, the first of which is even.
__device__ inline void impair(const receiver_settings& settings, std::uint32_t lane,
                              std::uint64_t sample, cf32 (&pair)[2])
{
    if (settings.has_offset)
        for (int k = 0; k < 2; k++) {
            const auto phase =
                settings.offset_origin + settings.offset_per_sample * (sample + k);
            pair[k] = rotate(pair[k], phasor_of(phase >> 32));
        }
    if (settings.noise_amplitude != 0) {
        const auto words =
            random_stream{settings.seed, random_purpose::receiver_noise, lane}.block(sample /
                                                                                     2);
        for (int k = 0; k < 2; k++)
            pair[k] = pair[k] +
                      settings.noise_amplitude * gaussian(words.v[2 * k], words.v[2 * k + 1]);
    }
}

__device__ inline void add_phase_noise(const receiver_settings& settings, std::uint32_t lane,
                                       std::uint64_t sample, const std::uint32_t* wiener,
                                       cf32 (&pair)[2])
{
    float turns[2] = {};
    if (settings.white_phase_turns != 0) {
        const auto words =
            random_stream{settings.seed, random_purpose::white_phase, lane}.block(sample / 2);
        for (int k = 0; k < 2; k++)
            turns[k] =
                settings.white_phase_turns * real_gaussian(words.v[2 * k], words.v[2 * k + 1]);
    }
    for (int k = 0; k < 2; k++)
        pair[k] =
            rotate(pair[k], phasor(turns[k] + (settings.has_wiener ? to_turns(wiener[k]) : 0)));
}

/// The conversions turn NaN into 0.
__device__ inline sc16 quantise(cf32 sample, bool truncate, unsigned& clipped)
{
    const int i = truncate ? __float2int_rz(sample.re) : __float2int_rn(sample.re);
    const int q = truncate ? __float2int_rz(sample.im) : __float2int_rn(sample.im);
    const sc16 kept{std::int16_t(min(max(i, -32768), 32767)),
                    std::int16_t(min(max(q, -32768), 32767))};
    clipped += kept.i != i || kept.q != q;
    return kept;
}

/// Stores those of two samples that are inside the call, as one access where that is possible.
template <class T>
__device__ void store_pair(T* output, int index, int count, T first, T second)
{
    using both = aligned_packet<T, 2>;
    if (index >= 0 && index + 1 < count && is_aligned(output + index, sizeof(both))) {
        *reinterpret_cast<both*>(output + index) = {{first, second}};
        return;
    }
    if (unsigned(index) < unsigned(count))
        output[index] = first;
    if (unsigned(index + 1) < unsigned(count))
        output[index + 1] = second;
}

/// Takes one antenna's tile from shared memory to its output. Returns the samples clipped.
/// \param rank of this thread, among the `sharers` that call it; they are whole warps
__device__ inline unsigned receive(const channel_call& call, const tile& place,
                                   const antenna_group& group, int r, const cf32* sums,
                                   const std::uint32_t* wiener, int rank, int sharers)
{
    const receiver_settings settings = call.receivers[group.receiver];
    const std::uint32_t lane = settings.noise_lane(group.first_antenna + r);
    const bool has_phase_noise = settings.white_phase_turns != 0 || settings.has_wiener;
    const int count = call.samples.count;
    void* const output = call.output<void>(group.first_output + r);

    // The usual tile has a loop of its own, with half the instructions.
    if (cf32* const first = static_cast<cf32*>(output) + place.first;
        !has_phase_noise && !call.sc16_output && place.first >= 0 &&
        place.first + tile_samples <= count && is_aligned(first, sizeof(float4))) {
        float4* to = reinterpret_cast<float4*>(first) + rank;
        const cf32* from = sums + padded(2 * rank);
#pragma unroll 2
        for (int at = 2 * rank; at < tile_samples;
             at += 2 * sharers, to += sharers, from += padded(2 * sharers)) {
            cf32 pair[2] = {from[0], from[1]};
            impair(settings, lane, place.first_sample + at, pair);
            const cf32 one = settings.output_scale * pair[0],
                       other = settings.output_scale * pair[1];
            __stwb(to, {one.re, one.im, other.re, other.im});
        }
        return 0;
    }

    unsigned clipped = 0;
#pragma unroll 1
    for (int at = 2 * rank; at < tile_samples && place.first + at < count; at += 2 * sharers) {
        cf32 pair[2] = {sums[padded(at)], sums[padded(at) + 1]};
        impair(settings, lane, place.first_sample + at, pair);
        if (has_phase_noise)
            add_phase_noise(settings, lane, place.first_sample + at, wiener + padded(at), pair);
        const int index = place.first + at;
        for (int k = 0; k < 2; k++) {
            const bool inside = unsigned(index + k) < unsigned(count);
            const float scale =
                inside ? settings.output_scale : 0; // or it might count as clipped
            pair[k] = scale * pair[k];
        }
        if (call.sc16_output)
            store_pair(static_cast<sc16*>(output), index, count,
                       quantise(pair[0], settings.truncate, clipped),
                       quantise(pair[1], settings.truncate, clipped));
        else
            store_pair(static_cast<cf32*>(output), index, count, pair[0], pair[1]);
    }
    return clipped;
}

/// The sums pass through shared memory on their way to the receiver, where neighbouring threads
/// store neighbouring samples.
template <int Antennas>
struct receiver_storage {
    cf32 sums[Antennas][padded(tile_samples)];
    std::uint32_t wiener[padded(tile_samples)];
};

template <int Antennas>
__device__ void receive_group(const channel_call& call, const tile& place,
                              const antenna_group& group, receiver_storage<Antennas>& shared)
{
    if (call.receivers[group.receiver].has_wiener)
        walk_phase(call, place, group, shared.wiener);
    __syncthreads();

    unsigned clipped = 0;
#pragma unroll 1
    for (int r = 0; r < group.antenna_count; r++)
        clipped += receive(call, place, group, r, shared.sums[r], shared.wiener,
                           rank_in_block(), block_threads());
    if (clipped)
        atomicAdd(call.clipped, static_cast<unsigned long long>(clipped));
}

} // namespace gr::cudsp::dsp::channel_gpu
