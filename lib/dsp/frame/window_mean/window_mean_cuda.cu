// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/memory.h>

#include "device/warp.cuh"
#include "dsp/frame/common/packets.cuh"
#include "dsp/frame/common/tiling.cuh"
#include "dsp/frame/convolve_2d/kernels.h"
#include "dsp/frame/window_mean/range_sums.cuh"
#include "dsp/frame/window_mean/short_lines.cuh"
#include "dsp/frame/window_mean/tile_windows.cuh"

namespace gr::cudsp::dsp
{
namespace
{

constexpr int column_lanes = 8;

/// Two spans of this many threads fit in shared memory.
template <class T>
constexpr int row_threads = 1024 / sizeof(T);

__host__ __device__ inline bool has_common_part(const axis_mean& plan, const span_tile& tile)
{
    return tile.gap || plan.total_weight != 0 || plan.edge_weight != 0;
}

/// The shared memory of a group of lanes on a row: samples, which may start anywhere in their
/// first packet, then chunk sums. An odd number of packets spreads small groups over the banks.
template <class T>
struct row_layout {
    static constexpr int packet = packet_samples<T>;

    explicit row_layout(const span_tile& tile)
        : scratch(round_up(tile.samples() + packet - 1, packet)),
          pitch((ceil_div(scratch + 2 * tile.chunks(), packet) | 1) * packet)
    {
    }

    int scratch, pitch;
};

/// A group of lanes takes one span of a row, and a block as many groups as it has threads for.
template <class T>
__global__ void __launch_bounds__(row_threads<T>)
    average_rows(line_pyramid<T> lines, T* __restrict__ output, axis_mean plan, span_tile tile,
                 row_layout<T> layout, unsigned spans_in_row)
{
    constexpr int packet = packet_samples<T>;
    const int lane = threadIdx.x & (tile.lanes - 1), lane_bits = __ffs(tile.lanes) - 1;
    const int group = threadIdx.x >> lane_bits;
    const unsigned job = blockIdx.x * (row_threads<T> >> lane_bits) + group;
    const int row = job / spans_in_row, left = job % spans_in_row * tile.span;
    const int outputs = row < lines.outer ? min(tile.span, lines.size - left) : 0;
    T* shares = dynamic_shared<T>();
    T* staged = shares + row_threads<T> + group * layout.pitch;

    const T* from = lines.samples + (outputs ? row * lines.size : 0);
    const int first = left + plan.first;
    T* samples = staged + packet_phase(from, first);
    const int wanted = outputs ? outputs + tile.length - 1 : 0;
    const int before_gap = tile.gap ? min(wanted, tile.span) : wanted;
    stage_row(samples, from, plan.axis, first, before_gap, lane, tile.lanes);
    stage_row(samples + before_gap, from, plan.axis, first + before_gap + tile.gap,
              wanted - before_gap, lane, tile.lanes);

    const bool has_common = has_common_part(plan, tile);
    const bool holds_ring = plan.axis.kind == border::wrap && tile.span == lines.size;
    T share{};
    if (has_common && !holds_ring && outputs) {
        const line_share<T> line{lines, row, 0, lane, tile.lanes};
        share = line.common(plan) +
                line.extended(plan.axis, first + tile.span, tile.gap) * plan.scale;
    }
    await_staging();
    if (has_common) {
        if (holds_ring) {
#pragma unroll
            for (int i = 0; i < window_chunk; i++)
                if (lane * window_chunk + i < outputs)
                    share = share + samples[lane * window_chunk + i];
            share = share * plan.total_weight;
        }
        shares[threadIdx.x] = total_of_lanes(share, tile.lanes);
    }

    T sums[window_chunk], common{};
    sum_tile_windows<1>(sums, samples, staged + layout.scratch, tile, lane);
    __syncthreads();
#pragma unroll 1
    for (int other = 0; has_common && other < tile.lanes; other += warp)
        common = common + shares[threadIdx.x - lane + other];
#pragma unroll
    for (int i = 0; i < window_chunk; i++)
        staged[lane * window_chunk + i] = sums[i] * plan.scale + common;
    __syncthreads();
#pragma unroll 1
    for (int i = lane * packet; i < outputs; i += tile.lanes * packet)
        store_packet(output + row * lines.size + left + i,
                     *reinterpret_cast<const float4*>(staged + i), outputs - i);
}

/// A block takes one span of 32 columns, and a warp is one lane of each. In `Narrow` frames a
/// tile is one column, so that the 32 can come from several spans or frames.
template <bool Narrow>
__global__ void __launch_bounds__(warp* column_lanes)
    average_columns(line_pyramid<float> lines, float* __restrict__ output, axis_mean plan,
                    span_tile tile, tiling tiles)
{
    const int own = threadIdx.x % warp, lane = threadIdx.x / warp;
    const tiling::place at = tiles.of(Narrow ? blockIdx.x * warp + own : blockIdx.x);
    const int width = lines.inner, column = Narrow ? at.left : at.left + own;
    const bool exists = Narrow ? at.frame < lines.outer : column < width;
    const int frame_start = at.frame * lines.size * width;
    const int outputs = min(tile.span, lines.size - at.top), first = at.top + plan.first;
    float* shares = dynamic_shared<float>();
    float* staged = shares + warp * column_lanes;

    const float* frame = lines.samples + frame_start;
    const int rows = outputs + tile.length - 1;
    const auto row_at = [&](int row) {
        return plan.axis.source(first + row + (row < tile.span ? 0 : tile.gap));
    };
    if (!Narrow) {
        stage_tile(staged, rows, warp / 4, frame, {width, border::zero}, at.left, row_at);
    } else if (exists) {
#pragma unroll 1
        for (int row = lane; row < rows; row += column_lanes)
            stage_sample(staged + row * warp + own, frame + column, row_at(row) * width);
    }
    const bool has_common = has_common_part(plan, tile) && exists;
    if (has_common) {
        const line_share<float> line{lines, at.frame, column, lane, column_lanes};
        shares[threadIdx.x] =
            line.common(plan) +
            line.extended(plan.axis, first + tile.span, tile.gap) * plan.scale;
    }
    await_staging();

    float sums[window_chunk], common = 0;
    sum_tile_windows<warp>(sums, staged + own, staged + tile.samples() * warp + own, tile,
                           lane);
    for (int other = 0; has_common && other < column_lanes; other++)
        common += shares[other * warp + own];
    const int top = lane * window_chunk, room = exists ? outputs - top : 0;
#pragma unroll
    for (int i = 0; i < window_chunk; i++)
        if (i < room)
            output[frame_start + (at.top + top + i) * width + column] =
                sums[i] * plan.scale + common;
}

/// What a pass along either axis needs: its tile, and the pyramid if its common part is long.
template <class T>
class window_pass
{
public:
    /// \param most_lines how many lines a run may have, if the pass needs_pyramid()
    window_pass(const axis_mean& window, const span_tile& shape, std::size_t most_lines,
                const device& where)
        : plan(window), tile(shape)
    {
        if (tile.gap <= tile.span && plan.total_weight == 0)
            return;
        std::size_t entries = 0;
        for (int size = plan.axis.size; size > tile.span; d_levels++)
            entries += size /= line_pyramid<T>::radix;
        d_sums = {where, entries * most_lines};
    }

    bool needs_pyramid() const { return d_levels > 0; }

    line_pyramid<T> prepare(const T* input, int outer, int inner, const queue& on) const
    {
        const line_pyramid<T> lines{input,          d_sums.data(), outer,
                                    plan.axis.size, inner,         d_levels};
        lines.build(on);
        return lines;
    }

    const axis_mean plan;
    const span_tile tile;

private:
    int d_levels = 0;
    array<T> d_sums;
};

template <class T>
class cuda_row_mean final : public frame_kernel
{
public:
    cuda_row_mean(const axis_mean& plan, std::size_t most_rows, const device& where)
        : d_pass(plan, {plan, lanes_for(plan.axis.size), packet_samples<T>}, most_rows, where),
          d_most_rows(d_pass.needs_pyramid() ? most_rows : most_samples)
    {
    }

    std::size_t most_frames() const override { return d_most_rows; }

    void run(const void* input, void* output, int rows, const queue& on) override
    {
        const row_layout<T> layout(d_pass.tile);
        const unsigned groups = row_threads<T> / d_pass.tile.lanes;
        const unsigned spans_in_row = ceil_div(d_pass.plan.axis.size, d_pass.tile.span);
        launch(average_rows<T>,
               {ceil_div(rows * spans_in_row, groups), row_threads<T>,
                (row_threads<T> + groups * layout.pitch) * sizeof(T)},
               on, d_pass.prepare(static_cast<const T*>(input), rows, 1, on),
               static_cast<T*>(output), d_pass.plan, d_pass.tile, layout, spans_in_row);
    }

private:
    static int lanes_for(int size)
    {
        return std::min<int>(row_threads<T>, next_power_of_two(ceil_div(size, window_chunk)));
    }

    window_pass<T> d_pass;
    std::size_t d_most_rows;
};

template <class T>
std::unique_ptr<frame_kernel> make_row_mean(const axis_mean& plan, std::size_t most_rows,
                                            const device& where)
{
    if (plan.axis.size <= longest_short_line)
        return std::make_unique<cuda_short_mean<T>>(plan, 1, where);
    return std::make_unique<cuda_row_mean<T>>(plan, most_rows, where);
}

/// A frame is `width` columns, side by side.
class cuda_column_mean final : public frame_kernel
{
public:
    cuda_column_mean(const axis_mean& plan, int width, std::size_t most_frames,
                     const device& where)
        : d_pass(plan, {plan, column_lanes, 1}, most_frames * width, where), d_width(width)
    {
    }

    void run(const void* input, void* output, int frames, const queue& on) override
    {
        const span_tile& tile = d_pass.tile;
        const bool narrow = d_width <= warp / 2;
        const tiling tiles(d_width, d_pass.plan.axis.size, narrow ? 1 : warp, tile.span);
        const unsigned blocks = ceil_div(tiles.count(frames), narrow ? warp : 1);
        const std::size_t shared_rows = column_lanes + tile.samples() + 2 * tile.chunks();
        launch(narrow ? average_columns<true> : average_columns<false>,
               {blocks, warp * column_lanes, shared_rows * warp * sizeof(float)}, on,
               d_pass.prepare(static_cast<const float*>(input), frames, d_width, on),
               static_cast<float*>(output), d_pass.plan, tile, tiles);
    }

private:
    window_pass<float> d_pass;
    int d_width;
};

std::unique_ptr<frame_kernel> make_column_mean(const axis_mean& plan, int width,
                                               std::size_t most_frames, const device& where)
{
    if (plan.axis.size <= longest_short_line)
        return std::make_unique<cuda_short_mean<float>>(plan, width, where);
    return std::make_unique<cuda_column_mean>(plan, width, most_frames, where);
}

/// Along the rows into scratch memory, and from there down the columns.
class two_pass_box final : public frame_kernel
{
public:
    two_pass_box(const axis_mean& y, const axis_mean& x, const device& where)
        : d_height(y.axis.size),
          d_most_frames(frames_in_scratch(sizeof(float) * x.axis.size * d_height)),
          d_along(make_row_mean<float>(x, d_most_frames * d_height, where)),
          d_down(make_column_mean(y, x.axis.size, d_most_frames, where)),
          d_halfway(where, d_most_frames * x.axis.size * d_height)
    {
    }

    std::size_t most_frames() const override { return d_most_frames; }

    void run(const void* input, void* output, int frames, const queue& on) override
    {
        d_along->run(input, d_halfway.data(), frames * d_height, on);
        d_down->run(d_halfway.data(), output, frames, on);
    }

private:
    int d_height;
    std::size_t d_most_frames;
    std::unique_ptr<frame_kernel> d_along, d_down;
    array<float> d_halfway;
};

} // namespace

std::unique_ptr<frame_kernel> make_cuda_row_mean(const axis_mean& x, int parts,
                                                 const device& where)
{
    const std::size_t most_rows =
        frames_in_scratch(sizeof(float) * parts * x.axis.size, line_pyramid<float>::radix);
    if (parts == 1)
        return make_row_mean<float>(x, most_rows, where);
    return make_row_mean<cf32>(x, most_rows, where);
}

/// The arithmetic of a small kernel hides behind one pass over memory. In frames that fill no
/// tiles it does not, and only the smallest kernels, on several rows, beat two passes.
std::unique_ptr<frame_kernel> make_cuda_box(const axis_mean& y, const axis_mean& x,
                                            std::int64_t radius, const device& where)
{
    if (x.axis.size == 1 && y.axis.size > 1) // a lone column lies in memory as a row does
        return make_cuda_box(x, y, radius, where);
    if (radius <= most_unrolled_side / 2) {
        const int side = 2 * int(radius) + 1;
        const convolution_plan plan{y.axis, x.axis, side, side,
                                    std::vector(side * side, 1 / float(side * side))};
        if (fills_cuda_tiles(plan) || (radius <= 2 && y.axis.size > 4))
            return make_cuda_convolution(plan, where);
    }
    if (auto faster = make_cuda_one_pass_box(y, x, where))
        return faster;
    return std::make_unique<two_pass_box>(y, x, where);
}

} // namespace gr::cudsp::dsp
