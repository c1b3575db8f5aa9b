// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "dsp/channel/engine/batch/response_kernels.h"
#include "dsp/channel/noise/gaussian.cuh"

namespace gr::cudsp::dsp
{
namespace response_gpu
{

/// A block keeps the phasors of some paths at a tile of frequencies, and its warps walk through
/// the rows. A thread makes `my_rows` of them at `my_columns` frequencies.
constexpr int warps = 4, my_rows = 8, my_columns = 4, columns = 32 * my_columns;
constexpr int paths_at_once = 32, rows_of_block = 256;
static_assert(columns == 32 * warps);

struct storage {
    cf32 phasors[paths_at_once][columns];
    alignas(16) cf32 gains[warps][paths_at_once][my_rows];
};

/// Adds `paths` paths to a warp's rows; the first of a set's paths start from zero.
__device__ void add_rows(const response_call& call, storage& shared, const cf32* gains,
                         int paths, int rows, bool is_first, cf32* output, int columns_left)
{
    const int lane = threadIdx.x % 32;
    auto& mine = shared.gains[threadIdx.x / 32];
    __syncwarp();
#pragma unroll
    for (int round = 0; round < paths_at_once * my_rows / 32; round++) {
        const int p = round * (32 / my_rows) + lane / my_rows, row = lane % my_rows;
        mine[p][row] =
            p < paths && row < rows ? gains[std::size_t(p) * call.rows + row] : cf32{};
    }
    __syncwarp();

    cf32 sums[my_rows][my_columns] = {};
#pragma unroll 2
    for (int p = 0; p < paths; p++) {
        cf32 turned[my_columns];
#pragma unroll
        for (int c = 0; c < my_columns; c++)
            turned[c] = shared.phasors[p][32 * c + lane];
#pragma unroll
        for (int row = 0; row < my_rows; row++)
#pragma unroll
            for (int c = 0; c < my_columns; c++)
                sums[row][c] = multiply_add(mine[p][row], turned[c], sums[row][c]);
    }

    output += lane;
#pragma unroll
    for (int row = 0; row < my_rows; row++, output += call.frequency_count)
#pragma unroll
        for (int c = 0; c < my_columns; c++)
            if (row < rows && 32 * c + lane < columns_left)
                output[32 * c] = is_first ? sums[row][c] : output[32 * c] + sums[row][c];
}

/// The grid is (tiles of frequencies by tiles of rows, sets, streams).
__global__ void __launch_bounds__(32 * warps, 4)
    transform(const __grid_constant__ response_call call)
{
    __shared__ storage shared;
    const int tiles = ceil_div(call.frequency_count, columns);
    const int first_column = blockIdx.x % tiles * columns,
              first_row = blockIdx.x / tiles * rows_of_block;
    const int end_row = min(call.rows, first_row + rows_of_block),
              columns_left = call.frequency_count - first_column;
    const std::size_t set = std::size_t{blockIdx.z} * call.sets + blockIdx.y;
    cf32* const output = call.output + blockIdx.z * call.output_pitch +
                         std::size_t{blockIdx.y} * call.rows * call.frequency_count +
                         first_column;
    const double frequency =
        call.frequencies[first_column + min(int(threadIdx.x), columns_left - 1)];

    for (int first = 0; first < call.paths; first += paths_at_once) {
        const int paths = min(paths_at_once, call.paths - first);
        const std::size_t first_path = set * call.paths + first;
        __syncthreads();
#pragma unroll 4
        for (int p = 0; p < paths; p++) {
            const double turns = -frequency * call.delays[first_path + p];
            shared.phasors[p][threadIdx.x] = phasor(float(turns - rint(turns)));
        }
        __syncthreads();
#pragma unroll 1
        for (int row = first_row + threadIdx.x / 32 * my_rows; row < end_row;
             row += warps * my_rows)
            add_rows(call, shared, call.gains + first_path * call.rows + row, paths,
                     end_row - row, first == 0,
                     output + std::size_t(row) * call.frequency_count, columns_left);
    }
}

} // namespace response_gpu

void transform_paths_cuda(const response_call& call, const queue& on)
{
    using namespace response_gpu;
    const unsigned tiles =
        ceil_div(call.frequency_count, columns) * ceil_div(call.rows, rows_of_block);
    launch(transform, {{tiles, unsigned(call.sets), unsigned(call.streams)}, 32 * warps}, on,
           call);
}

} // namespace gr::cudsp::dsp
