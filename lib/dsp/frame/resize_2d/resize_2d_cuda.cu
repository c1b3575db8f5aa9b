// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/memory.h>

#include "device/launch.cuh"
#include "device/warp.cuh"
#include "dsp/frame/common/gather.cuh"
#include "dsp/frame/common/tiling.cuh"
#include "dsp/frame/resize_2d/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{
namespace resizing
{

// A warp walks down a strip. Each thread has several columns, 32 apart.
constexpr int warps = 4, threads = warp * warps;
constexpr int own_columns = 4, own_rows = 8;
constexpr int widest_without_strips = 40;

struct blend_axis {
    const blend* blends;
    int inputs, outputs;
};

struct stretched_row {
    int source = -1;
    float values[own_columns] = {};
};

__device__ inline float mix(const blend& weights, float before, float after)
{
    return fmaf(after, weights.after_weight, before * weights.before_weight);
}

__device__ inline float sample_at(const float* row, const blend& column)
{
    return mix(column, row[column.before], row[column.after]);
}

/// Consecutive outputs mostly share their input rows, which are kept in registers.
__global__ void __launch_bounds__(threads)
    resize_strips(const float* __restrict__ input, float* __restrict__ output, blend_axis y,
                  blend_axis x, tiling tiles)
{
    const tiling::place at = tiles.of(blockIdx.x);
    const int left = at.left + threadIdx.x % warp, top = at.top + threadIdx.x / warp * own_rows;
    const float* frame = input + at.frame * y.inputs * x.inputs;
    blend columns[own_columns];
#pragma unroll
    for (int k = 0; k < own_columns; k++)
        columns[k] = x.blends[min(left + k * warp, x.outputs - 1)];
    const auto stretch = [&](int source) {
        stretched_row result{source};
        const float* row = frame + source * x.inputs;
#pragma unroll
        for (int k = 0; k < own_columns; k++)
            result.values[k] = sample_at(row, columns[k]);
        return result;
    };

    stretched_row upper, lower;
    for (int i = top; i < min(top + own_rows, y.outputs); i++) {
        const blend row = y.blends[i];
        if (row.before != upper.source)
            upper = row.before == lower.source ? lower : stretch(row.before);
        if (row.after != lower.source)
            lower = row.after == upper.source ? upper : stretch(row.after);
        float* to = output + (at.frame * y.outputs + i) * x.outputs;
#pragma unroll
        for (int k = 0; k < own_columns; k++)
            if (left + k * warp < x.outputs)
                to[left + k * warp] = mix(row, upper.values[k], lower.values[k]);
    }
}

/// What gather() writes in narrow frames, which would leave strips mostly empty.
struct resized_sample {
    const float* input;
    blend_axis y, x;

    __device__ float operator()(const tiling::place& at) const
    {
        const blend row = y.blends[at.top], column = x.blends[at.left];
        const float* frame = input + at.frame * y.inputs * x.inputs;
        return mix(row, sample_at(frame + row.before * x.inputs, column),
                   sample_at(frame + row.after * x.inputs, column));
    }
};

class cuda_resize final : public frame_kernel
{
public:
    cuda_resize(const frame_shape& from, const frame_shape& to, const device& where)
        : d_rows(where, blends_for(from.height, to.height)),
          d_columns(where, blends_for(from.width, to.width)),
          d_y{d_rows.data(), int(from.height), int(to.height)}, d_x{d_columns.data(),
                                                                    int(from.width),
                                                                    int(to.width)}
    {
    }

    void run(const void* input, void* output, int frames, const queue& on) override
    {
        const auto* from = static_cast<const float*>(input);
        auto* to = static_cast<float*>(output);
        if (d_x.outputs <= widest_without_strips) {
            gather<threads>(to, d_x.outputs, d_y.outputs, frames,
                            resized_sample{from, d_y, d_x}, on);
        } else {
            const tiling tiles(d_x.outputs, d_y.outputs, warp * own_columns, warps * own_rows);
            launch(resize_strips, {tiles.count(frames), threads}, on, from, to, d_y, d_x,
                   tiles);
        }
    }

private:
    array<blend> d_rows, d_columns;
    blend_axis d_y, d_x;
};

} // namespace resizing
} // namespace

std::unique_ptr<frame_kernel> make_cuda_resize(const frame_shape& from, const frame_shape& to,
                                               const device& where)
{
    return std::make_unique<resizing::cuda_resize>(from, to, where);
}

} // namespace gr::cudsp::dsp
