// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "dsp/frames/tiling.cuh"
#include "dsp/transpose/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{

constexpr unsigned threads = 512;

template <class T>
constexpr int tile_side = sizeof(T) <= 8 ? 64 : 32;

/// Reads a tile by rows and writes it by columns, so that both sides are coalesced.
template <class T>
__global__ void __launch_bounds__(threads)
    transpose_tiles(const T* __restrict__ input, T* __restrict__ output, int width, int height,
                    tiling tiles)
{
    constexpr int side = tile_side<T>, rows_at_once = threads / side;
    __shared__ T tile[side][side + 1]; // the extra column staggers the banks
    const tiling::place at = tiles.of_this_block();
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

/// For frames so thin that tiles would be mostly empty. Threads follow the side with the short
/// rows, so on the other side a warp touches only a few runs of samples.
template <class T>
__global__ void transpose_thin(const T* __restrict__ input, T* __restrict__ output,
                               unsigned width, unsigned height, unsigned samples)
{
    const unsigned index = blockIdx.x * threads + threadIdx.x;
    if (index >= samples)
        return;
    const unsigned within = index % (width * height), brief = min(width, height);
    const unsigned turned =
        index - within + within % brief * max(width, height) + within / brief;
    if (width < height)
        output[turned] = input[index];
    else
        output[index] = input[turned];
}

/// T is a word of the sample's size.
template <class T>
class cuda_transpose final : public frame_kernel
{
public:
    cuda_transpose(const frame_shape& from, const device& where)
        : d_width(int(from.width)), d_height(int(from.height)), d_device(where)
    {
    }

    void run(const void* input, void* output, int frames, stream_handle stream) override
    {
        const queue on{d_device, stream};
        const auto* from = static_cast<const T*>(input);
        auto* to = static_cast<T*>(output);
        if (std::min(d_width, d_height) <= tile_side<T> / 4) {
            const unsigned samples = frames * d_width * d_height;
            launch(transpose_thin<T>, {ceil_div(samples, threads), threads}, on, from, to,
                   unsigned(d_width), unsigned(d_height), samples);
        } else {
            const tiling tiles(d_width, d_height, tile_side<T>, tile_side<T>);
            launch(transpose_tiles<T>, {tiles.blocks(frames), threads}, on, from, to, d_width,
                   d_height, tiles);
        }
    }

private:
    int d_width, d_height;
    device d_device;
};

} // namespace

std::unique_ptr<frame_kernel> make_cuda_transpose(const frame_shape& from,
                                                  std::size_t sample_bytes, const device& where)
{
    if (sample_bytes == 4)
        return std::make_unique<cuda_transpose<float>>(from, where);
    if (sample_bytes == 8)
        return std::make_unique<cuda_transpose<float2>>(from, where);
    return std::make_unique<cuda_transpose<float4>>(from, where);
}

} // namespace gr::cudsp::dsp
