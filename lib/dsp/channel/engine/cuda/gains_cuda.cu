// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "device/warp.cuh"
#include "dsp/channel/engine/cuda/tile.cuh"
#include "dsp/channel/engine/trajectory_math.h"
#include "dsp/channel/noise/gaussian.cuh"

namespace gr::cudsp::dsp
{
namespace
{

constexpr int threads = 128;
constexpr int team = sinusoid_count / 4; // threads that share a gain, with four tones each
constexpr int points_per_team = team;

/// A link with a matrix for each side has its tones summed in `gains`, so that mix_receive_side
/// can leave its result in `rayleigh`.
__global__ void sum_sinusoids(const link_entry* links, gain_points samples,
                              const __grid_constant__ doppler_bands bands)
{
    const link_entry& link = links[blockIdx.z];
    const int per_point = link.gains_per_point(), member = threadIdx.x % team;
    const int first_point = blockIdx.y * points_per_team;
    const int end_point = min(first_point + points_per_team, samples.points(link.grid_shift));

    // A team past the last gain works along if its warp has one, because that shuffles
    // together.
    const int flat = blockIdx.x * (threads / team) + threadIdx.x / team;
    if (!link.rayleigh || round_down(flat, 32 / team) >= per_point || first_point >= end_point)
        return;
    const gain_index at(link, flat);
    const auto words = tone_stream(link, at).block(tone_block(at, 4 * member));
    sinusoid tones[4];
    for (int k = 0; k < 4; k++)
        tones[k] = bands.tone(4 * member + k, words.v[k]);

    // Each member reads the clock for one point, and keeps that point's sum.
    const int my_point = first_point + member;
    const std::uint64_t my_cycles =
        link.clock.at(samples.sample_at(min(my_point, end_point - 1), link.grid_shift));
    cf32 mine{};
    for (int point = first_point; point < end_point; point++) {
        const std::uint64_t cycles = __shfl_sync(~0u, my_cycles, point - first_point, team);
        cf32 sum{};
        for (const sinusoid& tone : tones)
            sum = sum + phasor(tone.turns(cycles));
        for (int distance = team / 2; distance; distance /= 2)
            sum = sum + from_partner(sum, distance);
        mine = point == my_point ? sum : mine;
    }
    cf32* const sums = link.rx_mixing ? link.gains : link.rayleigh;
    if (my_point < end_point && flat < per_point)
        sums[std::size_t(my_point) * per_point + flat] = mine;
}

__device__ cf32 dot(const cf32* row, const cf32* values, int count, int stride)
{
    cf32 sum{};
    for (int i = 0; i < count; i++, values += stride)
        sum = multiply_add(row[i], *values, sum);
    return sum;
}

__global__ void mix_receive_side(const link_entry* links, gain_points samples)
{
    const link_entry& link = links[blockIdx.y];
    const int index = blockIdx.x * threads + threadIdx.x, rx = link.num_rx, r = index % rx;
    if (link.rayleigh && link.rx_mixing &&
        index < link.gains_per_point() * samples.points(link.grid_shift))
        link.rayleigh[index] = dot(link.rx_mixing + r * rx, link.gains + index - r, rx, 1);
}

__device__ cf32 correlated(const link_entry& link, const cf32* point, int flat)
{
    const gain_index at(link, flat);
    const int tx = link.num_tx, stride = link.path_count * link.num_rx;
    if (link.tx_mixing)
        return dot(link.tx_mixing + at.t * tx, point + flat - at.t * stride, tx, stride);
    return link.pair_mixing ? mix_pairs(link, point, at) : point[flat];
}

constexpr int pairs_per_thread = gains_call::pairs_in_a_share;

/// On a route it finds the lags too.
template <bool OnRoute>
__global__ void sum_rays(const link_entry* links, gain_points samples)
{
    const link_entry& link = links[blockIdx.y];
    if (OnRoute ? !link.trajectory.route : !link.ray_gains)
        return;
    const int rx = link.num_rx, pairs = link.num_tx * rx,
              shares = ceil_div(pairs, pairs_per_thread);
    const int index = blockIdx.x * threads + threadIdx.x, first = index % shares;
    const int points = samples.points(link.grid_shift), point = index / shares % points,
              path = index / shares / points;
    if (path >= link.path_count)
        return;

    cf32 sums[pairs_per_thread] = {};
    const auto add_rays = [&](auto turns_of, auto gain_of) {
        const int end = link.paths[path].ray_end;
#pragma unroll 4
        for (int k = link.first_ray(path); k < end; k++) {
            const cf32 turned = phasor(turns_of(k));
#pragma unroll
            for (int i = 0; i < pairs_per_thread; i++)
                sums[i] = multiply_add(gain_of(k, min(first + i * shares, pairs - 1)), turned,
                                       sums[i]);
        }
    };
    if constexpr (OnRoute) {
        const route_point at(link, samples, point);
        const ray_turns* const turns = at.leg->turns;
        const cf32* const lines = at.leg->gains;
        // Together, a warp's lanes start all the loads that they would wait for in turn.
        if (const int k = link.first_ray(path) + threadIdx.x % 32;
            k < link.paths[path].ray_end) {
            channel_gpu::prefetch(turns + k);
            channel_gpu::prefetch(lines + 2 * k * pairs);
            channel_gpu::prefetch(lines + (2 * k + 2) * pairs - 1);
        }
        if (first == 0)
            link.trajectory.lags[point * link.path_count + path] = at.lag(link, path);
        if (at.is_heard(path))
            add_rays([&](int k) { return turns[k].at(at.w); },
                     [&](int k, int pair) {
                         return lines[2 * k * pairs + pair] +
                                at.w * lines[(2 * k + 1) * pairs + pair];
                     });
    } else {
        const std::uint64_t cycles = link.clock.at(samples.sample_at(point, link.grid_shift));
        add_rays(
            [&](int k) {
                return sinusoid{link.ray_frequencies[k], 0}.turns(cycles);
            },
            [&](int k, int pair) { return link.ray_gains[k * pairs + pair]; });
    }
    cf32* const gains = link.gains + std::size_t(point) * link.gains_per_point();
#pragma unroll
    for (int i = 0; i < pairs_per_thread; i++)
        if (const int pair = first + i * shares; pair < pairs)
            gains[(pair / rx * link.path_count + path) * rx + pair % rx] = sums[i];
}

__global__ void finish_gains(const link_entry* links, gain_points samples)
{
    const link_entry& link = links[blockIdx.y];
    const int per_point = link.gains_per_point(), index = blockIdx.x * threads + threadIdx.x;
    if (index >= per_point * samples.points(link.grid_shift) || !link.has_tones())
        return;
    const int flat = index % per_point;
    finish_gain(link, samples, index / per_point, flat,
                link.rayleigh ? correlated(link, link.rayleigh + index - flat, flat) : cf32{});
}

__global__ void evaluate_trajectories(const link_entry* links, gain_points samples)
{
    const link_entry& link = links[blockIdx.y];
    const int index = blockIdx.x * threads + threadIdx.x;
    if (link.trajectory.times && index < link.path_count * samples.points(link.grid_shift))
        evaluate_trajectory(link, samples, index / link.path_count, index % link.path_count);
}

} // namespace

void make_gains_cuda(const gains_call& call, const queue& on)
{
    const unsigned links = call.link_count, per_point = call.most_gains_per_point;
    const unsigned points = call.most_points;
    if (call.most_moving_paths)
        launch(evaluate_trajectories,
               {{ceil_div(points * call.most_moving_paths, threads), links}, threads}, on,
               call.links, call.samples);
    if (call.has_rayleigh)
        launch(sum_sinusoids,
               {{ceil_div(per_point, threads / team), ceil_div(points, points_per_team), links},
                threads},
               on, call.links, call.samples, classical_bands());
    const launch_shape each_gain{{ceil_div(per_point * points, threads), links}, threads};
    if (call.has_side_mixing)
        launch(mix_receive_side, each_gain, on, call.links, call.samples);
    if (call.has_tones)
        launch(finish_gains, each_gain, on, call.links, call.samples);
    const auto sum = [&](auto kernel, unsigned shares) {
        if (shares)
            launch(kernel, {{ceil_div(shares * points, threads), links}, threads}, on,
                   call.links, call.samples);
    };
    sum(sum_rays<false>, call.most_ray_shares);
    sum(sum_rays<true>, call.most_route_shares);
}

} // namespace gr::cudsp::dsp
