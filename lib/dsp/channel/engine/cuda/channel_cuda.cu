// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "dsp/channel/engine/cuda/methods.h"
#include "dsp/channel/engine/cuda/moving_paths.cuh"
#include "dsp/channel/engine/cuda/receiver.cuh"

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
    if (call.needed_if && !*call.needed_if)
        return;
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
            total = team ? total + part : part;
        }
    }
    receive_group(call, place, group, shared.receiver);
}

void run_plan(const direct_plan& plan, const channel_call& call, const queue& on)
{
    const unsigned tiles = tile_count(call.samples), groups = call.group_count,
                   teams = plan.teams;
    constexpr int most = antenna_group::most_antennas;
    const auto kernel = call.widest_group > 2
                            ? (call.moves ? run_tiles<most, true> : run_tiles<most>)
                        : call.moves             ? run_tiles<2, true>
                        : call.widest_group == 2 ? run_tiles<2>
                                                 : run_tiles<1>;
    const unsigned rows = groups + (call.keeps_input ? call.input_count : 0);
    launch(kernel, {{tiles, rows}, {plan.team_threads, teams}}, on, call);
}

template <bool HasTensorCores>
void run_channel(const channel_call& call, const queue& on)
{
    const unsigned tiles = tile_count(call.samples), receivers = call.receiver_count;
    if (call.has_wiener && tiles > 1)
        launch(sum_wiener_tiles, {{tiles - 1, receivers}, threads}, on, call);

    const int multiprocessors = shape_of(on.where).multiprocessors;
    const direct_plan direct = plan_direct(call, multiprocessors);
    const bool suits = HasTensorCores && call.work.suits_tensor_cores && !call.keeps_input;
    const tensor_plan tensor = suits ? plan_tensor(call, multiprocessors) : tensor_plan{};
    const folded_plan folded = suits ? plan_folded(call, multiprocessors) : folded_plan{};
    const spectral_plan spectral = plan_spectral(call, multiprocessors);
    const double least =
        std::min({direct.cycles, tensor.cycles, folded.cycles, spectral.cycles});
    if (spectral.cycles == least) {
        channel_call instead = call;
        instead.needed_if = run_plan(spectral, call, on);
        run_plan(direct, instead, on);
    } else if (tensor.cycles == least) {
        run_plan(tensor, call, on);
    } else if (folded.cycles == least) {
        run_plan(folded, call, on);
    } else {
        run_plan(direct, call, on);
    }
}

} // namespace

direct_plan channel_gpu::plan_direct(const channel_call& call, int multiprocessors)
{
    // A multiprocessor's registers hold four teams, in one block or in several.
    const double blocks = double(tile_count(call.samples)) * call.group_count / multiprocessors;
    unsigned teams = most_teams;
    while (teams > 1 && teams * blocks > most_teams)
        teams /= 2;
    const path_work& work = call.work;
    const double antennas = next_power_of_two(std::max(call.widest_group, call.moves ? 2 : 1));
    const double per_sample = 1.1 * antennas + 0.8 * work.windows[0] +
                              (call.moves ? 1.1 : 0.33) * work.filters +
                              (0.13 + 0.12 * antennas) * work.paths[0];
    const unsigned used =
        ceil_div(call.samples.first % tile_alignment + call.samples.count, run);
    const bool is_narrow =
        used < threads && teams == 1 && !call.has_wiener; // whose scan needs all
    const unsigned team_threads = is_narrow ? round_up(used, 32) : threads;
    return {per_sample * run * team_threads *
                std::max({blocks, 1.25, double(most_teams / teams)}),
            teams, team_threads};
}

channel_runner cuda_channel_runner(const device& gpu)
{
    return has_tensor_cores(gpu) ? run_channel<true> : run_channel<false>;
}

} // namespace gr::cudsp::dsp
