// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/cuda/tensor/tensor_tiles.h"

#include "device/launch.cuh"
#include "dsp/channel/engine/cuda/receiver.cuh"
#include "dsp/channel/engine/cuda/tensor/tensor_paths.cuh"

#include <cstdlib>

namespace gr::cudsp::dsp
{
namespace
{

using namespace channel_gpu;

struct tensor_storage {
    union {
        sliced_window window;
        struct {
            cf32 sums[columns][padded(tile_samples) + 4]; ///< the gap shifts a column's banks
            std::uint32_t wiener[padded(tile_samples)];
        } receiver;
    };
    invalid_samples invalid;
};

/// The whole channel, for the tiles of a layout and as many antennas as its mixes have.
/// \param joined how many antenna groups a row of the grid has
template <int Mixes, bool Moves, int Together = 2, int Blocks = 2>
__global__ void __launch_bounds__(tensor_threads, Blocks)
    run_tensor_tiles(const __grid_constant__ channel_call call, column_layout given, int joined)
{
    tensor_storage& shared = *dynamic_shared<tensor_storage>();
    const column_layout layout = Moves ? column_layout{2} : given;
    const antenna_group& group = call.groups[joined * blockIdx.y];
    const int first_tile = blockIdx.x * layout.tiles();
    if (threadIdx.y == 0)
        shared.invalid.words[threadIdx.x / 32][lane()] = 0;

    tensor_paths<Mixes, Moves, Together> mine{
        call, group, layout, tile(call.samples, first_tile), shared.window, shared.invalid};
    for (int number = 0; number < group.link_count; number++)
        mine.add_link(call.links[group.first_link + number]);

    const antenna_group first = group;
    const int antennas = call.links[first.first_link].num_rx - first.first_antenna;
    const int my_first = my_warp() * tile_alignment;
    cf32* const sums = shared.receiver.sums[lane_column()] + padded(my_first) + lane_row();
    unsigned clipped = 0;
#pragma unroll 1
    for (int mix = 0; mix < Mixes; mix++) {
        __syncthreads();
#pragma unroll
        for (int i = 0; i < 2 * steps; i++)
            sums[padded(8 * i)] =
                mix ? mine.sums[Mixes - 1][i / 2][i % 2] : mine.sums[0][i / 2][i % 2];
        const std::uint32_t* const invalid =
            shared.invalid.words[layout.tile_of(lane_column())] + my_first / 32;
        if (invalid[0] | invalid[1] | invalid[2] | invalid[3])
            for (int i = lane_row(); i < tile_alignment; i += 8)
                if (invalid[i / 32] >> i % 32 & 1)
                    sums[padded(i - lane_row())] = {NAN, NAN};
        __syncthreads();

#pragma unroll 1
        for (int column = 0; column < columns; column++) {
            const tile place(call.samples, first_tile + layout.tile_of(column));
            const int r = mix * layout.antennas() + layout.antenna_of(column);
            if (r >= antennas || place.first >= call.samples.count)
                continue;
            if (layout.antenna_of(column) == 0 && call.receivers[first.receiver].has_wiener) {
                walk_phase(call, place, first, shared.receiver.wiener);
                __syncthreads();
            }
            clipped += receive(call, place, first, r, shared.receiver.sums[column],
                               shared.receiver.wiener);
        }
    }
    if (clipped)
        atomicAdd(call.clipped, static_cast<unsigned long long>(clipped));
}

struct tensor_plan {
    column_layout layout;
    int mixes;
    unsigned joined = 1;
    double cycles = INFINITY;
};

} // namespace

bool has_tensor_tiles(const device& gpu)
{
    return runs_on_tensor_cores(run_tensor_tiles<1, false>, gpu);
}

bool run_on_tensor_cores(const channel_call& call, const queue& on)
{
    const char* const variant = std::getenv("CUDSP_FOLD");
    if (!variant || *variant == '0' || !call.work.suits_tensor_cores || call.keeps_input)
        return false;
    tensor_plan best;
    for (int bits = call.moves ? 2 : 0; bits <= 2; bits++) {
        for (int mixes = 1; mixes <= 2; mixes++) {
            const int antennas = mixes << bits;
            const unsigned joined = ceil_div(antennas, antenna_group::most_antennas);
            if (antennas < call.widest_group || (joined > 1 && !call.has_paired_groups))
                continue;
            const double cycles = call.work.paths[bits] * (3.0 + mixes) * (1 << bits) / joined;
            if (cycles < best.cycles)
                best = {{bits}, mixes, joined, cycles};
        }
    }
    const auto kernel =
        call.moves ? (best.mixes == 2 ? run_tensor_tiles<2, true> : run_tensor_tiles<1, true>)
        : best.mixes == 2 ? (*variant == '3'   ? run_tensor_tiles<2, false, 1>
                             : *variant == '4' ? run_tensor_tiles<2, false, 4, 1>
                                               : run_tensor_tiles<2, false>)
        : *variant == '3' ? run_tensor_tiles<1, false, 2, 3>
        : *variant == '4' ? run_tensor_tiles<1, false, 4>
                          : run_tensor_tiles<1, false>;
    launch(kernel,
           {{ceil_div(tile_count(call.samples), best.layout.tiles()),
             call.group_count / best.joined},
            {threads, tensor_threads / threads},
            sizeof(tensor_storage)},
           on, call, best.layout, int(best.joined));
    return true;
}

} // namespace gr::cudsp::dsp
