// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/memory.h>

#include "device/launch.cuh"
#include "dsp/frame/common/packets.cuh"
#include "dsp/frame/common/tiling.cuh"
#include "dsp/frame/convolve_2d/kernels.h"

#include <utility>

namespace gr::cudsp::dsp
{
namespace
{

/// A thread makes a micro-tile, 4 columns by thread_rows, from a tile in shared memory.
constexpr int thread_rows = 4;
using micro_tile = float[thread_rows][4];

/// How far a micro-tile reads to each side: whole packets.
__host__ __device__ constexpr int reach_for(int columns) { return round_up(columns / 2, 4); }

/// The tile's margin is whole sectors, so that aligned frames give aligned tiles.
__host__ __device__ constexpr int margin_for(int columns)
{
    return round_up(columns / 2, sector_bytes / sizeof(float));
}

__device__ inline void unpack(float* to, const float* packet)
{
    const float4 value = *reinterpret_cast<const float4*>(packet);
    to[0] = value.x, to[1] = value.y, to[2] = value.z, to[3] = value.w;
}

/// A small square kernel. Its taps are kernel parameters, which cost no loads.
template <int Side>
struct unrolled_taps {
    static constexpr int rows = Side, columns = Side;
    static constexpr int tile_width = 128, tile_height = 32;

    float taps[Side][Side];

    __device__ void apply(micro_tile& sums, const float* corner, int pitch) const
    {
#pragma unroll
        for (int row = 0; row < thread_rows + Side - 1; row++) {
            float x[12];
#pragma unroll
            for (int k = 0; k < 12; k += 4)
                unpack(x + k, corner + row * pitch + k);
#pragma unroll
            for (int r = 0; r < thread_rows; r++)
                if (row >= r && row - r < Side) {
#pragma unroll
                    for (int j = 0; j < Side; j++)
#pragma unroll
                        for (int c = 0; c < 4; c++)
                            sums[r][c] =
                                fmaf(taps[row - r][j], x[4 - Side / 2 + j + c], sums[r][c]);
                }
        }
    }
};

/// A kernel of any size, taken four taps at a time. Its rows are padded to match the reach.
struct looped_taps {
    static constexpr int tile_width = 64, tile_height = 32; // 47 KiB with the largest kernel

    int rows, columns;
    const float* taps;

    __host__ __device__ int padding() const { return reach_for(columns) - columns / 2; }
    __host__ __device__ int tap_pitch() const { return round_up(padding() + columns, 4); }

    __device__ void apply(micro_tile& sums, const float* corner, int pitch) const
    {
        for (int i = 0; i < rows; i++) {
            const float* under = corner + i * pitch;
            float x[thread_rows][8] = {};
#pragma unroll
            for (int r = 0; r < thread_rows; r++)
                unpack(x[r], under + r * pitch);
            for (int j = 0; j < tap_pitch(); j += 4) {
                float weights[4];
                unpack(weights, taps + i * tap_pitch() + j);
                if (j + 1 < padding() + columns) { // else only the first tap is real
#pragma unroll
                    for (int r = 0; r < thread_rows; r++)
                        unpack(x[r] + 4, under + r * pitch + j + 4);
                }
                add_four_taps(sums, x, weights, j - padding());
            }
        }
    }

    /// Padding is skipped, not multiplied by 0, which would carry a NaN outside its windows.
    __device__ void add_four_taps(micro_tile& sums, float (&x)[thread_rows][8],
                                  const float* weights, int first_column) const
    {
#pragma unroll
        for (int k = 0; k < 4; k++)
            if (unsigned(first_column + k) < unsigned(columns)) {
#pragma unroll
                for (int r = 0; r < thread_rows; r++)
#pragma unroll
                    for (int c = 0; c < 4; c++)
                        sums[r][c] = fmaf(weights[k], x[r][k + c], sums[r][c]);
            }
#pragma unroll
        for (int r = 0; r < thread_rows; r++)
#pragma unroll
            for (int c = 0; c < 4; c++)
                x[r][c] = x[r][c + 4];
    }
};

template <class Taps>
constexpr int threads_for = Taps::tile_width / 4 * Taps::tile_height / thread_rows;

template <class Taps>
__global__ void __launch_bounds__(threads_for<Taps>)
    convolve_tiles(const float* __restrict__ input, float* __restrict__ output, bordered_axis y,
                   bordered_axis x, tiling tiles, Taps kernel)
{
    float* tile = dynamic_shared<float>();
    const tiling::place at = tiles.of(blockIdx.x);
    const int frame_start = at.frame * y.size * x.size;
    const int margin = margin_for(kernel.columns), pitch = Taps::tile_width + 2 * margin;
    const int top = at.top - kernel.rows / 2;
    stage_tile(tile, Taps::tile_height + kernel.rows - 1, pitch / 4, input + frame_start, x,
               at.left - margin, [&](int row) { return y.source(top + row); });
    await_staging();

    const int column = threadIdx.x % (Taps::tile_width / 4) * 4;
    const int row = threadIdx.x / (Taps::tile_width / 4) * thread_rows;
    const int room = x.size - at.left - column, rows_left = y.size - at.top - row;
    if (room <= 0 || rows_left <= 0)
        return;
    micro_tile sums = {};
    kernel.apply(sums, tile + row * pitch + column + margin - reach_for(kernel.columns), pitch);
    float* to = output + frame_start + (at.top + row) * x.size + at.left + column;
#pragma unroll
    for (int r = 0; r < thread_rows; r++)
        if (r < rows_left)
            store_packet(to + r * x.size, {sums[r][0], sums[r][1], sums[r][2], sums[r][3]},
                         room);
}

template <class Taps>
class cuda_convolution final : public frame_kernel
{
public:
    cuda_convolution(const convolution_plan& plan, const Taps& kernel,
                     array<float> storage = {})
        : d_y(plan.y), d_x(plan.x), d_kernel(kernel), d_storage(std::move(storage))
    {
    }

    void run(const void* input, void* output, int frames, const queue& on) override
    {
        bordered_axis y = d_y;
        if (d_kernel.rows == 1) // rows are independent, so tiles may span frames
            y.size *= std::exchange(frames, 1);
        const tiling tiles(d_x.size, y.size, Taps::tile_width, Taps::tile_height);
        const std::size_t tile_samples = (Taps::tile_width + 2 * margin_for(d_kernel.columns)) *
                                         (Taps::tile_height + d_kernel.rows - 1);
        launch(convolve_tiles<Taps>,
               {tiles.count(frames), threads_for<Taps>, tile_samples * sizeof(float)}, on,
               static_cast<const float*>(input), static_cast<float*>(output), y, d_x, tiles,
               d_kernel);
    }

private:
    bordered_axis d_y, d_x;
    Taps d_kernel;
    array<float> d_storage;
};

template <int Side>
std::unique_ptr<frame_kernel> make_unrolled(const convolution_plan& plan)
{
    unrolled_taps<Side> kernel;
    for (int k = 0; k < Side * Side; k++)
        kernel.taps[k / Side][k % Side] = plan.taps[k];
    return std::make_unique<cuda_convolution<unrolled_taps<Side>>>(plan, kernel);
}

std::unique_ptr<frame_kernel> make_looped(const convolution_plan& plan, const device& where)
{
    looped_taps kernel{plan.rows, plan.columns, nullptr};
    std::vector<float> padded(plan.rows * kernel.tap_pitch());
    for (int i = 0; i < plan.rows; i++)
        std::copy_n(&plan.taps[i * plan.columns], plan.columns,
                    &padded[i * kernel.tap_pitch() + kernel.padding()]);
    array<float> storage(where, padded);
    kernel.taps = storage.data();
    return std::make_unique<cuda_convolution<looped_taps>>(plan, kernel, std::move(storage));
}

/// An empty column of a tile costs as much as a full one, and an empty row about a third.
template <class Taps>
double tile_use(const convolution_plan& plan)
{
    const auto fill = [](int size, int tile) { return double(size) / round_up(size, tile); };
    const double across = fill(plan.x.size, Taps::tile_width);
    const double down = plan.rows == 1 ? 1 : fill(plan.y.size, Taps::tile_height);
    return across * std::min(1.0, 3 * down);
}

/// In a frame of one row, all the kernel's rows meet the same samples, or zeros.
convolution_plan with_rows_summed(const convolution_plan& plan)
{
    std::vector<double> sums(plan.columns);
    for (int i = 0; i < plan.rows; i++)
        if (plan.y.source(i - plan.rows / 2) == 0)
            for (int j = 0; j < plan.columns; j++)
                sums[j] += plan.taps[i * plan.columns + j];
    return {plan.y, plan.x, 1, plan.columns, {sums.begin(), sums.end()}};
}

} // namespace

bool fills_cuda_tiles(const convolution_plan& plan)
{
    const bool unrolled =
        plan.rows == plan.columns && plan.rows > 1 && plan.rows <= most_unrolled_side;
    return (unrolled ? tile_use<unrolled_taps<3>>(plan) : tile_use<looped_taps>(plan)) >= 0.7;
}

std::unique_ptr<frame_kernel> make_cuda_convolution(const convolution_plan& plan,
                                                    const device& where)
{
    if (plan.y.size == 1 && plan.rows > 1)
        return make_cuda_convolution(with_rows_summed(plan), where);
    if (!fills_cuda_tiles(plan))
        return make_cuda_narrow_convolution(plan, where);
    switch (plan.rows == plan.columns ? plan.rows : 0) {
    case 3:
        return make_unrolled<3>(plan);
    case 5:
        return make_unrolled<5>(plan);
    case most_unrolled_side:
        return make_unrolled<most_unrolled_side>(plan);
    default:
        return make_looped(plan, where);
    }
}

} // namespace gr::cudsp::dsp
