// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "dsp/input_history.h"

namespace gr::cudsp::dsp
{
namespace
{

constexpr unsigned threads = 256;

struct append_batch {
    static constexpr std::size_t capacity = 32;
    input_history::append lanes[capacity];
};

/// blockIdx.x and threadIdx.y count streams, so that short histories share a block.
__global__ void append_to_rings(const __grid_constant__ append_batch batch, std::size_t streams,
                                std::size_t pitch)
{
    const input_history::append& lane = batch.lanes[blockIdx.z];
    const std::size_t stream = std::size_t{blockIdx.x} * blockDim.y + threadIdx.y;
    if (stream >= streams)
        return;
    std::uint32_t* ring = lane.ring + stream * (std::size_t{lane.mask} + 1);
    for (std::uint32_t i = blockIdx.y * blockDim.x + threadIdx.x; i < lane.count;
         i += gridDim.y * blockDim.x)
        ring[(lane.position + i) & lane.mask] = lane.from[stream * pitch + i];
}

} // namespace

void append_history_cuda(const input_history::appends& all, const queue& on)
{
    for (std::size_t first = 0; first < all.count; first += append_batch::capacity) {
        const unsigned lanes = std::min(all.count - first, append_batch::capacity);
        append_batch batch{};
        std::size_t shares = 0; // of two words
        for (unsigned lane = 0; lane < lanes; lane++) {
            batch.lanes[lane] = all.ports[first + lane];
            shares = std::max<std::size_t>(shares, ceil_div(batch.lanes[lane].count, 2));
        }
        const unsigned across = std::min<std::size_t>(threads, next_power_of_two(shares));
        const dim3 block(across, threads / across);
        const dim3 grid(ceil_div(all.streams, block.y),
                        std::min<std::size_t>(ceil_div(shares, across), most_grid_rows), lanes);
        launch(append_to_rings, {grid, block}, on, batch, all.streams, all.pitch);
    }
}

} // namespace gr::cudsp::dsp
