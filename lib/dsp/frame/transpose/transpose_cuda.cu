// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "dsp/frame/common/gather.cuh"
#include "dsp/frame/common/packets.cuh"
#include "dsp/frame/common/tiling.cuh"
#include "dsp/frame/transpose/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{
namespace transposing
{

constexpr unsigned threads = 512;

template <class T>
constexpr int tile_side = sizeof(T) <= 8 ? 64 : 32;

/// For frames that would fill little of such a tile.
constexpr int small_side = 48, small_threads = 4 * small_side;

/// Reads a tile by rows and writes it by columns, so that both sides are coalesced.
template <class T, int Side = tile_side<T>, int Threads = threads>
__global__ void __launch_bounds__(Threads)
    transpose_tiles(const T* __restrict__ input, T* __restrict__ output, int width, int height,
                    tiling tiles)
{
    constexpr int side = Side, rows_at_once = Threads / side;
    __shared__ T tile[side][side + 1]; // the extra column staggers the banks
    const tiling::place at = tiles.of(blockIdx.x);
    const int along = threadIdx.x % side, first = threadIdx.x / side;
    const int start = at.frame * width * height;

    T held[side / rows_at_once] = {};
#pragma unroll
    for (int k = 0; k < side / rows_at_once; k++)
        if (const int row = at.top + first + k * rows_at_once;
            row < height && at.left + along < width)
            held[k] = input[start + row * width + at.left + along];
#pragma unroll
    for (int k = 0; k < side / rows_at_once; k++)
        tile[first + k * rows_at_once][along] = held[k];
    __syncthreads();
#pragma unroll
    for (int k = 0; k < side / rows_at_once; k++)
        if (const int row = at.left + first + k * rows_at_once;
            row < width && at.top + along < height)
            output[start + row * height + at.top + along] =
                tile[along][first + k * rows_at_once];
}

/// Frames so thin that tiles would be mostly empty. On one side the samples form short lines,
/// one after another through all frames; on the other, a frame is one plane for each place in
/// a line.
struct thin_frames {
    static constexpr unsigned threads = 128;

    unsigned line, plane; ///< their lengths
    unsigned lines, block_lines;
};

/// One place left out of each row of banks spreads the lines over them.
template <class T>
__host__ __device__ inline unsigned staggered(unsigned index)
{
    return index + index / (128 / sizeof(T));
}

/// A block holds some lines in shared memory, so that both sides are coalesced.
template <class T, bool ToPlanes>
__global__ void __launch_bounds__(thin_frames::threads)
    transpose_thin(const T* __restrict__ input, T* __restrict__ output, thin_frames shape)
{
    T* tile = dynamic_shared<T>();
    const unsigned first = blockIdx.x * shape.block_lines;
    const unsigned lines = min(shape.block_lines, shape.lines - first);
    const auto along_lines = [&](auto move) {
#pragma unroll 4
        for (unsigned i = threadIdx.x; i < lines * shape.line; i += thin_frames::threads)
            move(tile + staggered<T>(i), first * shape.line + i);
    };
    const auto along_planes = [&](auto move) {
#pragma unroll 1
        for (unsigned i = threadIdx.x; i < lines; i += thin_frames::threads) {
            const unsigned place = (first + i) % shape.plane;
            const unsigned start = (first + i - place) * shape.line + place;
#pragma unroll 1
            for (unsigned k = 0; k < shape.line; k++)
                move(tile + staggered<T>(i * shape.line + k), start + k * shape.plane);
        }
    };
    const auto fetch = [&](T* held, unsigned index) {
        __pipeline_memcpy_async(held, input + index, sizeof(T));
    };
    const auto store = [&](const T* held, unsigned index) { output[index] = *held; };

    ToPlanes ? along_lines(fetch) : along_planes(fetch);
    await_staging();
    ToPlanes ? along_planes(store) : along_lines(store);
}

constexpr unsigned longest_small_side = 32;

/// What gather() writes in frames so small that a warp's stores would be scattered over
/// several.
template <class T>
struct transposed_sample {
    const T* input;
    unsigned width, height;

    __device__ T operator()(const tiling::place& at) const
    {
        return input[(at.frame * height + at.left) * width + at.top];
    }
};

/// T is a word of the sample's size.
template <class T>
class cuda_transpose final : public frame_kernel
{
public:
    explicit cuda_transpose(const frame_shape& from)
        : d_width(int(from.width)), d_height(int(from.height))
    {
    }

    void run(const void* input, void* output, int frames, const queue& on) override
    {
        const auto* from = static_cast<const T*>(input);
        auto* to = static_cast<T*>(output);
        const unsigned line = std::min(d_width, d_height), plane = std::max(d_width, d_height);
        // Samples of 16 bytes are half a sector each, so gathering a few rows wastes little.
        const bool gathers_well = sizeof(T) == packet_bytes && d_height < 40;
        if (plane <= longest_small_side || gathers_well) {
            const transposed_sample<T> source{from, unsigned(d_width), unsigned(d_height)};
            gather<threads>(to, d_height, d_width, frames, source, on);
        } else if (line <= tile_side<T> / 2) {
            constexpr unsigned each = thin_frames::threads, tile_samples = 4096 / sizeof(T);
            const thin_frames shape{line, plane, frames * plane,
                                    round_up(tile_samples / line, each)};
            launch(d_width < d_height ? transpose_thin<T, true> : transpose_thin<T, false>,
                   {ceil_div(shape.lines, shape.block_lines), each,
                    staggered<T>(shape.block_lines * line) * sizeof(T)},
                   on, from, to, shape);
        } else if (plane <= small_side) {
            launch(transpose_tiles<T, small_side, small_threads>,
                   {unsigned(frames), small_threads}, on, from, to, d_width, d_height,
                   tiling(d_width, d_height, small_side, small_side));
        } else {
            const tiling tiles(d_width, d_height, tile_side<T>, tile_side<T>);
            launch(transpose_tiles<T>, {tiles.count(frames), threads}, on, from, to, d_width,
                   d_height, tiles);
        }
    }

private:
    int d_width, d_height;
};

} // namespace transposing
} // namespace

std::unique_ptr<frame_kernel> make_transpose_cuda(const frame_shape& from,
                                                  std::size_t sample_bytes)
{
    if (sample_bytes == 4)
        return std::make_unique<transposing::cuda_transpose<float>>(from);
    if (sample_bytes == 8)
        return std::make_unique<transposing::cuda_transpose<float2>>(from);
    return std::make_unique<transposing::cuda_transpose<float4>>(from);
}

} // namespace gr::cudsp::dsp
