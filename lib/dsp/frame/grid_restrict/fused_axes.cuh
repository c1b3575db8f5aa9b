// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/launch.cuh"
#include "dsp/frame/grid_restrict/halfband_point.cuh"
#include "dsp/frame/grid_restrict/kernels.h"

namespace gr::cudsp::dsp
{

/// A block makes Rows rows of Columns Reals in each of its planes.
template <int Columns, int Rows, int BlocksPerMultiprocessor>
struct restriction_tile {
    static constexpr int columns = Columns, rows = Rows;
    static constexpr int resident = BlocksPerMultiprocessor;
    static constexpr int threads = 2 * Columns + 32; ///< one for each input column
};

/// How the outputs are dealt out to blocks.
struct restriction_grid {
    int tiles_x, tiles_y;
    int slabs, slab_planes; ///< a block walks through one slab of output planes
};

/// The filter along z, as the sums of the outputs that the planes so far have begun.
template <class Real, int Order>
struct depth_sums {
    Real open[Order - 1] = {};

    __device__ void add_centre(Real value)
    {
        open[Order / 2 - 1] = fma(Real(halfband_centre_tap), value, open[Order / 2 - 1]);
    }

    /// Returns the output that this side completes.
    __device__ Real add_side(Real value)
    {
        const Real complete = fma(side_weight<Real, Order>(0), value, open[0]);
#pragma unroll
        for (int k = 1; k < Order - 1; k++)
            open[k - 1] = fma(side_weight<Real, Order>(k), value, open[k]);
        open[Order - 2] = side_weight<Real, Order>(Order - 1) * value;
        return complete;
    }
};

/**
 * Restricts y and x, and with Depth also z, in one pass over memory.
 *
 * For each plane a thread loads one input column into registers and filters it along y. Only
 * that half-rate result goes through shared memory, to be filtered along x while the next
 * plane's loads are in flight. Without Depth, plan.z counts the planes of all frames.
 */
template <class Real, int Order, bool Depth, class Tile>
__global__ void __launch_bounds__(Tile::threads, Tile::resident)
    restrict_fused(const Real* __restrict__ input, Real* __restrict__ output,
                   restriction_plan plan, restriction_grid grid)
{
    using column_run = halfband_run<Real, Order, Tile::rows>;
    constexpr int own_rows = Tile::rows / 2;
    // A row holds its side columns, then its centre columns, 16 banks on.
    constexpr int half_pitch = Tile::threads / 2;
    __shared__ Real halved[2][Tile::rows][Tile::threads];
    alignas(16) __shared__ int row_offsets[column_run::points];

    const int thread = threadIdx.x, parts = plan.parts;
    int block = blockIdx.x;
    const int x0 = block % grid.tiles_x * Tile::columns;
    block /= grid.tiles_x;
    const int y0 = block % grid.tiles_y * Tile::rows;
    block /= grid.tiles_y;
    const int z0 = block % grid.slabs * grid.slab_planes, frame = block / grid.slabs;
    const int planes = min(grid.slab_planes, plan.z.outputs - z0);
    const int row_reals = plan.x.input.size * parts, width = plan.x.outputs * parts;
    const int plane_reals = row_reals * plan.y.input.size;

    // Rows past the grid's last output repeat the last that is needed, and cost no traffic.
    const auto last_position = [](int outputs) { return 2 * (outputs + Order - 2); };
    if (thread < column_run::points) {
        const int position =
            min(column_run::position(thread), last_position(plan.y.outputs - y0));
        const int source = plan.y.input.source(plan.y.first + 2 * y0 + position);
        row_offsets[thread] = source < 0 ? -1 : source * row_reals;
    }
    const int position = thread / parts, part = thread % parts;
    const bool has_column = position <= last_position(min(Tile::columns, width - x0) / parts);
    const int column = plan.x.input.source(plan.x.first + 2 * x0 / parts + position);
    const int slot = position % 2 * half_pitch + position / 2 * parts + part;
    __syncthreads();

    column_run run;
    const auto load = [&](int step) {
        const int plane = Depth ? plan.z.input.source(plan.z.first + 2 * z0 + step) : z0 + step;
        const Real* from = input + ((frame * plan.z.input.size + max(plane, 0)) * plane_reals +
                                    max(column, 0) * parts + part);
        if (plan.y.input.kind != border::zero) { // the tests would double the instructions
#pragma unroll
            for (int k = 0; k < column_run::points; k++)
                run.x[k] = from[row_offsets[k]];
        } else {
#pragma unroll
            for (int k = 0; k < column_run::points; k++)
                run.x[k] =
                    (plane | column | row_offsets[k]) < 0 ? Real(0) : from[row_offsets[k]];
        }
    };

    const int own_x = thread % Tile::columns, own_y = thread / Tile::columns * own_rows;
    const bool has_outputs = own_y < Tile::rows && x0 + own_x < width;
    const int rows_left = plan.y.outputs - y0 - own_y;
    depth_sums<Real, Order> sums[own_rows];

    const int last_step = Depth ? last_position(planes) : planes - 1;
    if (has_column)
        load(0);
    for (int step = 0, turn = 0; step <= last_step; turn ^= 1) {
        const bool has_centre = step + 2 >= Order && step + Order <= last_step;
        const int next = step + (Depth && step % 2 == 0 && !has_centre ? 2 : 1);
        if (has_column) {
#pragma unroll
            for (int row = 0; row < Tile::rows; row++)
                halved[turn][row][slot] = run.output(row);
            if (next <= last_step)
                load(next);
        }
        __syncthreads();

        if (has_outputs) {
            const int plane = Depth ? step / 2 - (Order - 1) : step;
            const int first_row =
                (frame * plan.z.outputs + z0 + max(plane, 0)) * plan.y.outputs + y0 + own_y;
            Real values[own_rows];
#pragma unroll
            for (int row = 0; row < own_rows; row++) {
                const Real* sides = &halved[turn][own_y + row][own_x];
                values[row] = halfband_point<Order>(sides[half_pitch + (Order / 2 - 1) * parts],
                                                    sides, parts);
            }
            if (Depth && step % 2) {
#pragma unroll
                for (int row = 0; row < own_rows; row++)
                    sums[row].add_centre(values[row]);
            } else {
#pragma unroll
                for (int row = 0; row < own_rows; row++) {
                    const Real value = Depth ? sums[row].add_side(values[row]) : values[row];
                    if (plane >= 0 && row < rows_left)
                        output[(first_row + row) * width + x0 + own_x] = value;
                }
            }
        }
        step = next;
    }
}

/// Thin slabs fill the GPU, but each reads `extra` planes beyond its own. Returns the
/// thickness with which the last block finishes soonest.
inline int best_slab_planes(int planes, int extra, std::int64_t tiles, int resident_blocks)
{
    int best = planes;
    std::int64_t least_time = INT64_MAX;
    for (int slabs = 1; slabs <= std::min(planes, resident_blocks); slabs += 1 + slabs / 16) {
        const int thickness = ceil_div(planes, slabs);
        const std::int64_t waves =
            ceil_div(tiles * ceil_div(planes, thickness), resident_blocks);
        if (const std::int64_t time = waves * (2 * thickness + extra); time < least_time) {
            least_time = time;
            best = thickness;
        }
    }
    return best;
}

template <class Real, int Order, bool Depth, class Tile>
class fused_restriction final : public frame_kernel
{
public:
    fused_restriction(const restriction_plan& plan, const device& where)
        : d_plan(plan), d_resident_blocks(blocks_at_once(kernel, Tile::threads, where))
    {
    }

    void run(const void* input, void* output, int frames, const queue& on) override
    {
        restriction_plan plan = d_plan;
        if (!Depth) {
            plan.z.outputs = plan.z.input.size *= frames;
            frames = 1;
        }
        restriction_grid grid;
        grid.tiles_x = ceil_div(plan.x.outputs * plan.parts, Tile::columns);
        grid.tiles_y = ceil_div(plan.y.outputs, Tile::rows);
        const int tiles = grid.tiles_x * grid.tiles_y * frames;
        grid.slab_planes =
            best_slab_planes(plan.z.outputs, Depth ? Order : 1, tiles, d_resident_blocks);
        grid.slabs = ceil_div(plan.z.outputs, grid.slab_planes);
        launch(kernel, {unsigned(tiles * grid.slabs), Tile::threads}, on,
               static_cast<const Real*>(input), static_cast<Real*>(output), plan, grid);
    }

private:
    static constexpr auto kernel = restrict_fused<Real, Order, Depth, Tile>;
    restriction_plan d_plan;
    int d_resident_blocks;
};

} // namespace gr::cudsp::dsp
