// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/memory.h>

#include "device/launch.cuh"
#include "dsp/frame/common/tiling.cuh"
#include "dsp/frame/convolve_2d/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{
namespace column_strips
{

constexpr unsigned threads = 256;
constexpr int short_strip = 4, long_strip = 8;

struct tap_array {
    const float* taps; ///< column by column
    int rows, columns;
};

/// A thread makes a strip of one column, with no tile: the cache serves the overlaps. Strips
/// are counted through all frames, so no shape leaves threads idle. The kernel's rows are taken
/// `Chunk` at a time, and share their loads.
template <int Strip, int Chunk>
__global__ void __launch_bounds__(threads)
    convolve_strips(const float* __restrict__ input, float* __restrict__ output,
                    bordered_axis y, bordered_axis x, tiling strips, int frames,
                    tap_array kernel)
{
    const tiling::place at = strips.of(blockIdx.x * threads + threadIdx.x);
    if (at.frame >= frames)
        return;
    constexpr int reach = Strip + Chunk - 1;
    const int frame_start = at.frame * y.size * x.size;
    float sums[Strip] = {};
#pragma unroll 1
    for (int first = 0; first < kernel.rows; first += Chunk) {
        int rows[reach];
#pragma unroll
        for (int r = 0; r < reach; r++)
            rows[r] = y.source(at.top + first + r - kernel.rows / 2) * x.size;
#pragma unroll 1
        for (int j = 0; j < kernel.columns; j++) {
            const int column = x.source(at.left + j - kernel.columns / 2);
            const float* from = input + frame_start + column;
            float samples[reach];
#pragma unroll
            for (int r = 0; r < reach; r++)
                samples[r] = (rows[r] | column) < 0 ? 0 : from[rows[r]];
#pragma unroll
            for (int i = 0; i < Chunk; i++)
                if (first + i < kernel.rows) {
                    const float tap = kernel.taps[j * kernel.rows + first + i];
#pragma unroll
                    for (int r = 0; r < Strip; r++)
                        sums[r] = fmaf(tap, samples[r + i], sums[r]);
                }
        }
    }
#pragma unroll
    for (int r = 0; r < Strip; r++)
        if (at.top + r < y.size)
            output[frame_start + (at.top + r) * x.size + at.left] = sums[r];
}

template <int Strip>
auto strip_kernel(int kernel_rows)
{
    return kernel_rows <= 3   ? convolve_strips<Strip, 3>
           : kernel_rows <= 5 ? convolve_strips<Strip, 5>
                              : convolve_strips<Strip, 9>;
}

class narrow_convolution final : public frame_kernel
{
public:
    narrow_convolution(const convolution_plan& plan, const device& where)
        : d_y(plan.y), d_x(plan.x),
          d_storage(where, transposed(plan).taps), d_kernel{d_storage.data(), plan.rows,
                                                            plan.columns}
    {
    }

    void run(const void* input, void* output, int frames, const queue& on) override
    {
        const bool low = d_y.size <= short_strip;
        const tiling strips(d_x.size, d_y.size, 1, low ? short_strip : long_strip);
        launch(low ? strip_kernel<short_strip>(d_kernel.rows)
                   : strip_kernel<long_strip>(d_kernel.rows),
               {ceil_div(strips.count(frames), threads), threads}, on,
               static_cast<const float*>(input), static_cast<float*>(output), d_y, d_x, strips,
               frames, d_kernel);
    }

private:
    bordered_axis d_y, d_x;
    array<float> d_storage;
    tap_array d_kernel;
};

} // namespace column_strips
} // namespace

std::unique_ptr<frame_kernel> make_cuda_narrow_convolution(const convolution_plan& plan,
                                                           const device& where)
{
    return std::make_unique<column_strips::narrow_convolution>(plan, where);
}

} // namespace gr::cudsp::dsp
