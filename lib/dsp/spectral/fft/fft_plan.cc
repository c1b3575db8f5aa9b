// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/fft/fft_plan.h"

#include "device/runtime.h"

namespace gr::cudsp::dsp
{
namespace
{

// The CPU's batches stay in its cache. On a GPU, launches cost more than that would save.
constexpr std::size_t cpu_batch_points = 1 << 10, gpu_batch_points = 1 << 24;

// So many cost little more than a launch.
constexpr std::size_t most_padding_points = 1 << 19;

} // namespace

fft_plan::fft_plan(const device& where, std::size_t size, bool is_forward,
                   std::size_t least_batch)
    : d_device(where), d_size(size),
      d_batch(std::max(
          least_batch,
          next_power_of_two((where.is_gpu() ? gpu_batch_points : cpu_batch_points) / size + 1) /
              2)),
      d_is_forward(is_forward),
      d_library(choose(
          where, [&] { return make_fftw(size, is_forward, d_batch); },
          [&] { return suits_kernels(size) ? nullptr : make_cufft(size, is_forward, where); }))
{
}

bool fft_plan::can_use(const cf32* array, std::size_t frames) const
{
    return frames == padded(frames) && (d_device.is_gpu() || is_aligned(array, 16));
}

cf32* fft_plan::run(const cf32* from, std::size_t frames, const queue& on, cf32* to)
{
    if (!to)
        to = room(d_device.is_gpu() ? 0 : 1, frames);
    d_library->run(from, to, padded(frames), on);
    return to;
}

std::size_t fft_plan::next_batch(std::size_t left) const
{
    const std::size_t frames = std::min(left, d_batch);
    return is_in_kernel() || (padded(frames) - frames) * d_size <= most_padding_points ||
                   !d_device.is_gpu()
               ? frames
               : padded(frames) / 2;
}

std::size_t fft_plan::padded(std::size_t frames) const
{
    return d_device.is_gpu() ? next_power_of_two(frames) : d_batch;
}

cf32* fft_plan::room(int which, std::size_t frames)
{
    return d_rooms[which].reserve<cf32>(d_device, padded(frames) * d_size);
}

} // namespace gr::cudsp::dsp
