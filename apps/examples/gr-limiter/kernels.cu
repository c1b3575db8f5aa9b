// SPDX-License-Identifier: GPL-3.0-or-later
#include "kernels.h"

#include <gr-cudsp/dsp/elementwise/kernel.cuh>

namespace gr::limiter
{
namespace
{

constexpr unsigned threads = 256;

__global__ void find_peaks(const dsp::cf32* input, float* peaks, std::size_t count,
                           unsigned length)
{
    const std::size_t i = std::size_t{blockIdx.x} * threads + threadIdx.x;
    if (i < count)
        peaks[i] = peak_of(input + i * length, length);
}

} // namespace

dsp::light_kernel clip_kernel() { return &dsp::launch_functor<clip>; }

void enqueue_peaks(const dsp::cf32* input, float* peaks, std::size_t count, unsigned length,
                   dsp::stream_handle stream)
{
    find_peaks<<<(count + threads - 1) / threads, threads, 0, stream>>>(input, peaks, count,
                                                                        length);
    if (const cudaError_t status = cudaGetLastError(); status != cudaSuccess)
        throw std::runtime_error(cudaGetErrorString(status)); // kept for the block's error()
}

} // namespace gr::limiter
