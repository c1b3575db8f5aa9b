// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "dsp/channel/engine/cuda/mix_first.cuh"
#include "dsp/channel/engine/cuda/moving_paths.cuh"
#include "dsp/channel/engine/cuda/receiver.cuh"
#include "dsp/channel/engine/cuda/tensor/tensor_tiles.h"
#include "dsp/channel/engine/cuda/tensor_multipath.cuh"

namespace gr::cudsp::dsp
{
namespace
{

using namespace channel_gpu;

__global__ void sum_wiener_tiles(const __grid_constant__ channel_call call)
{
    std::uint64_t steps[run];
    const prefix_sum sum =
        scan_block(wiener_steps(call, tile(call.samples, blockIdx.x), blockIdx.y, steps));
    if (threadIdx.x == 0)
        call.tile_phases[blockIdx.y * call.wiener_tiles + blockIdx.x] = sum.total;
}

template <class T>
__device__ void keep_input(const channel_call& call, int port)
{
    const stream_view<T> x = call.input<T>(port);
    T* const ring = static_cast<T*>(call.histories[port].past);
#pragma unroll 1
    for (int i = blockIdx.x * block_threads() + rank_in_block(); i < call.samples.count;
         i += gridDim.x * block_threads())
        ring[(x.position + i) & x.mask] = x.input[i];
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
        clipped += receive(call, place, group, r, shared.sums[r], shared.wiener);
    if (clipped)
        atomicAdd(call.clipped, static_cast<unsigned long long>(clipped));
}

/// The whole channel, so that a sample is written once. The grid has a row for each antenna
/// group, then one for each input that the call keeps.
template <int Antennas, bool Moves = false>
__global__ void __launch_bounds__(threads* most_teams, 1)
    run_tiles(const __grid_constant__ channel_call call)
{
    __shared__ union {
        struct {
            multipath_storage<Antennas> multipath;
            cf32 turns[Moves ? padded(tile_samples) : 1];
        } paths;
        receiver_storage<Antennas> receiver;
    } shared;
    if (const int port = int(blockIdx.y) - call.group_count; port >= 0)
        return call.sc16_input ? keep_input<sc16>(call, port) : keep_input<cf32>(call, port);

    const antenna_group group = call.groups[blockIdx.y];
    const tile place(call.samples, blockIdx.x);

    volatile float upper[2 * Antennas * run];
    multipath<Antennas> mine{call, group, place, shared.paths.multipath, {}};
    mine.add_links(upper, [&](const link_entry& link, int t) {
        if constexpr (Moves) {
            if (link.trajectory.times)
                moving_paths<Antennas>{mine, link, t, shared.paths.turns}.add();
        }
        return Moves && link.trajectory.times;
    });
    for (unsigned team = 0; team < blockDim.y; team++) {
        __syncthreads();
        if (team != threadIdx.y)
            continue;
#pragma unroll
        for (int i = 0; i < Antennas * run; i++) {
            cf32& total = shared.receiver.sums[i / run][padded(run) * threadIdx.x + i % run];
            const cf32 part = mine.sums[i / run][i % run];
            total = team ? cf32{total.re + part.re, total.im + part.im} : part;
        }
    }
    receive_group(call, place, group, shared.receiver);
}

/// As run_tiles(), for calls that keep no input. A row of the grid has `Groups` antenna groups.
template <int Groups>
__global__ void __launch_bounds__(threads* tensor_teams, 2 / Groups)
    run_tensor_tiles(const __grid_constant__ channel_call call)
{
    __shared__ union {
        typename tensor_multipath<Groups>::pipeline::storage inputs;
        receiver_storage<antenna_group::most_antennas> receiver;
    } shared;
    const antenna_group* const groups = call.groups + Groups * blockIdx.y;
    const antenna_group first = groups[0];
    const tile place(call.samples, blockIdx.x);

    tensor_multipath<Groups> mine{call, first, place};
    mine.add_links(shared.inputs);
    cf32* const sums = shared.receiver.sums[member()] + padded(long_run) * mine.my_run();
#pragma unroll 1
    for (int g = 0; g < Groups; g++) {
        __syncthreads();
#pragma unroll
        for (int s = 0; s < long_run; s++)
            sums[padded(s)] = g ? mine.sums[Groups - 1][s] : mine.sums[0][s];
        const antenna_group group = groups[g];
        receive_group(call, place, group, shared.receiver);
    }
}

/// The receivers alone, after mix_and_delay().
__global__ void receive_mixed(const __grid_constant__ channel_call call)
{
    __shared__ receiver_storage<antenna_group::most_antennas> shared;
    const antenna_group group = call.groups[blockIdx.y];
    const cf32* const mixed =
        call.mixed + group.first_output * call.mixed_stride + blockIdx.x * tile_samples;
    for (int r = 0; r < group.antenna_count; r++)
        for (int i = threadIdx.x; i < tile_samples; i += threads)
            shared.sums[r][padded(i)] = mixed[r * call.mixed_stride + i];
    receive_group(call, tile(call.samples, blockIdx.x), group, shared);
}

template <bool HasTensorCores>
void run_channel(const channel_call& call, const queue& on)
{
    const unsigned tiles = tile_count(call.samples), receivers = call.receiver_count;
    if (call.has_wiener && tiles > 1)
        launch(sum_wiener_tiles, {{tiles - 1, receivers}, threads}, on, call);
    if (HasTensorCores && run_on_tensor_cores(call, on))
        return;
    const bool on_tensor_cores = HasTensorCores && !std::getenv("CUDSP_FOLD") &&
                                 call.suits_tensor_cores && !call.keeps_input;
    if (call.mixed && on_tensor_cores) {
        static_assert(tile_samples + tile_alignment <= channel_call::mixed_margin);
        const unsigned blocks =
            ceil_div(call.samples.first % tile_alignment + call.samples.count, tile_alignment);
        launch(call.sc16_input ? mix_and_delay<sc16> : mix_and_delay<cf32>,
               {{blocks, unsigned(call.group_count)}, threads}, on, call);
        return launch(receive_mixed, {{tiles, unsigned(call.group_count)}, threads}, on, call);
    }

    // A multiprocessor's registers hold four teams, in one block or in several.
    const unsigned groups = call.group_count,
                   room = most_teams * shape_of(on.where).multiprocessors;
    unsigned teams = most_teams;
    while (teams > 1 && std::size_t{teams} * tiles * groups > room)
        teams /= 2;

    // For one or two antennas, ordinary cores apply the gains as quickly.
    if (teams <= tensor_teams && call.widest_group > 2 && on_tensor_cores) {
        const unsigned joined = call.has_paired_groups && teams == 1 ? 2 : 1;
        return launch(joined == 2 ? run_tensor_tiles<2> : run_tensor_tiles<1>,
                      {{tiles, groups / joined}, {threads, tensor_teams}}, on, call);
    }
    constexpr int most = antenna_group::most_antennas;
    const auto kernel = call.widest_group > 2
                            ? (call.moves ? run_tiles<most, true> : run_tiles<most>)
                        : call.moves             ? run_tiles<2, true>
                        : call.widest_group == 2 ? run_tiles<2>
                                                 : run_tiles<1>;
    const unsigned rows = groups + (call.keeps_input ? call.input_count : 0);
    const unsigned used =
        ceil_div(call.samples.first % tile_alignment + call.samples.count, run);
    const bool is_narrow = tiles == 1 && teams == 1 && !call.has_wiener; // whose scan needs all
    launch(kernel, {{tiles, rows}, {is_narrow ? round_up(used, 32) : threads, teams}}, on,
           call);
}

} // namespace

channel_runner cuda_channel_runner(const device& gpu)
{
    return runs_on_tensor_cores(receive_mixed, gpu) ? run_channel<true> : run_channel<false>;
}

} // namespace gr::cudsp::dsp
