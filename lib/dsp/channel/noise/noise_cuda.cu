// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "dsp/channel/noise/gaussian.cuh"
#include "dsp/channel/noise/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{

constexpr unsigned noise_threads = 256;
constexpr unsigned blocks_per_thread = 4; // they share the work of scheduling Philox's key

__device__ float from_one_word(noise_shape shape, std::uint32_t word)
{
    if (shape == noise_shape::uniform)
        return 2 * to_turns(word);
    if (shape == noise_shape::laplacian)
        return word & 1 ? -exponential(word) : exponential(word);
    const float height = root_two * exponential(word);
    return height > impulse_threshold ? height : 0;
}

/// One random block of four values.
__device__ void make_block(const noise_call& call, std::int64_t block)
{
    const auto words = call.stream.block(call.first / 4 + block);
    float values[4];
    if (call.shape == noise_shape::gaussian) {
        for (int k = 0; k < 4; k += 2) {
            const cf32 pair = gaussian(words.v[k], words.v[k + 1]);
            values[k] = pair.re * (call.amplitude * root_two);
            values[k + 1] = pair.im * (call.amplitude * root_two);
        }
    } else {
        for (int k = 0; k < 4; k++)
            values[k] = call.amplitude * from_one_word(call.shape, words.v[k]);
    }

    const std::int64_t first = 4 * block - std::int64_t(call.first % 4), count = call.count;
    if (first >= 0 && first + 4 <= count && is_aligned(call.output + first, 16)) {
        // A plain assignment would be merged with the scalar stores below.
        __stwb(reinterpret_cast<float4*>(call.output + first),
               make_float4(values[0], values[1], values[2], values[3]));
        return;
    }
    for (int k = 0; k < 4; k++)
        if (first + k >= 0 && first + k < count)
            call.output[first + k] = values[k];
}

__global__ void generate(const noise_call call)
{
    const std::int64_t first =
        std::int64_t{blockIdx.x} * noise_threads * blocks_per_thread + threadIdx.x;
#pragma unroll
    for (unsigned k = 0; k < blocks_per_thread; k++)
        make_block(call, first + k * noise_threads);
}

} // namespace

void generate_noise_cuda(const noise_call& call, const queue& on)
{
    const unsigned blocks =
        ceil_div(call.first % 4 + call.count, 4 * noise_threads * blocks_per_thread);
    launch(generate, {blocks, noise_threads}, on, call);
}

} // namespace gr::cudsp::dsp
