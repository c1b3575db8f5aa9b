// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arithmetic.h"
#include "device/launch.cuh"
#include "device/warp.cuh"
#include "dsp/frame_coding/rails.h"

#include <algorithm>

namespace gr::cudsp::dsp
{
namespace
{

constexpr unsigned coding_threads = 256;

/// Each warp adds to the same few totals, so there should be few. These still outrun PCIe.
constexpr std::size_t most_encoding_blocks = 256;

template <class Stored>
struct alignas(2 * alignof(Stored)) stored_sample {
    Stored i, q;
};

template <class Rail>
__global__ void decode_samples(const __grid_constant__ decode_frames job, const Rail rail)
{
    const unsigned index = blockIdx.x * coding_threads + threadIdx.x,
                   width = job.format.channels;
    if (index >= job.count * width)
        return;
    const auto sample =
        static_cast<const stored_sample<typename Rail::stored>*>(job.frames)[index];
    reinterpret_cast<float2*>(job.channels[index % width])[index / width] =
        make_float2(rail.decode(sample.i), rail.decode(sample.q));
}

__device__ void add_to(double* total, float share)
{
    share = total_of_lanes(share);
    if (threadIdx.x % warp == 0 && share != 0)
        atomicAdd(total, double(share));
}

template <class Rail>
__global__ void encode_samples(const __grid_constant__ encode_frames job, const Rail rail)
{
    const unsigned width = job.format.channels, count = job.count * width;
    float clipped = 0, signal = 0, error = 0, noise = 0;
    for (unsigned index = blockIdx.x * coding_threads + threadIdx.x; index < count;
         index += gridDim.x * coding_threads) {
        const unsigned channel = index % width, frame = index / width;
        const float2 value = reinterpret_cast<const float2*>(job.channels[channel])[frame];
        const auto i = rail.encode(value.x), q = rail.encode(value.y);
        static_cast<stored_sample<typename Rail::stored>*>(job.frames)[index] = {i.value,
                                                                                 q.value};
        clipped += float(i.is_clipped | q.is_clipped);
        signal += i.exact * i.exact + q.exact * q.exact;
        error += i.error * i.error + q.error * q.error;
        if (job.noiseless[0]) {
            const float2 clean = reinterpret_cast<const float2*>(job.noiseless[channel])[frame];
            const float re = rail.decode(i.value) - clean.x,
                        im = rail.decode(q.value) - clean.y;
            noise += re * re + im * im;
        }
    }
    if (!job.cost)
        return;
    add_to(&job.cost->clipped, clipped);
    add_to(&job.cost->signal, signal);
    add_to(&job.cost->error, error);
    add_to(&job.cost->noise, noise);
}

} // namespace

void decode_cuda(const decode_frames& job, const queue& on)
{
    const unsigned blocks = ceil_div(job.count * job.format.channels, coding_threads);
    rails::with_rail(job.format, [&](auto rail) {
        launch(decode_samples<decltype(rail)>, {blocks, coding_threads}, on, job, rail);
    });
}

void encode_cuda(const encode_frames& job, const queue& on)
{
    const unsigned blocks = std::min<std::size_t>(
        most_encoding_blocks, ceil_div(job.count * job.format.channels, coding_threads));
    rails::with_written_rail(job.format, [&](auto rail) {
        launch(encode_samples<decltype(rail)>, {blocks, coding_threads}, on, job, rail);
    });
}

} // namespace gr::cudsp::dsp
