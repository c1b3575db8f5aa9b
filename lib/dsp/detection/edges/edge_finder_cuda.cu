// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "device/warp.cuh"
#include "dsp/detection/edges/edge_finder.h"

namespace gr::cudsp::dsp
{
namespace
{

constexpr unsigned words_in_a_tile = flag_tiles::tile_flags / flag_tiles::word_flags;

/// A block takes a tile. A warp reads 32 words of flags, and each of its lanes keeps one.
/// Flags past the end repeat the last.
__global__ void __launch_bounds__(words_in_a_tile)
    pack_flags(const flag_stream stream, const flag_tiles to)
{
    const unsigned lane = threadIdx.x % warp;
    const std::size_t own_word = std::size_t{blockIdx.x} * words_in_a_tile + threadIdx.x;
    const std::size_t first = (own_word - lane) * warp + lane;
    std::int16_t flags[warp];
#pragma unroll
    for (int k = 0; k < warp; k++)
        flags[k] = stream.flags[min(first + k * warp, stream.count - 1) * stream.stride];
    std::uint32_t bits = 0;
#pragma unroll
    for (int k = 0; k < warp; k++) {
        const std::uint32_t word = __ballot_sync(~0U, flags[k] > 0);
        bits = lane == k ? word : bits;
    }
    const bool has_set = __syncthreads_or(bits != 0), has_clear = __syncthreads_or(~bits != 0);
    if (has_set && has_clear)
        to.bits[own_word] = bits;
    if (threadIdx.x == 0)
        to.kinds[blockIdx.x] = !has_set     ? flag_tiles::all_clear
                               : !has_clear ? flag_tiles::all_set
                                            : flag_tiles::mixed;
}

} // namespace

void pack_flags_cuda(const flag_stream& stream, const flag_tiles& to, const queue& on)
{
    launch(pack_flags,
           {unsigned(ceil_div(stream.count, flag_tiles::tile_flags)), words_in_a_tile}, on,
           stream, to);
}

} // namespace gr::cudsp::dsp
