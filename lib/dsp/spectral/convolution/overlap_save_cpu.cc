// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/elementwise/float_math.h>

#include "core/vectorised.h"
#include "dsp/spectral/convolution/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{

/// Writes a tile to every `Step`th place of `to`.
template <int Step, class Sample>
void load_tile(const overlap_save<Sample>& job, std::size_t tile, std::int64_t size, Sample* to)
{
    const std::int64_t start = job.start_of(tile);
    const std::int64_t end = std::clamp<std::int64_t>(job.newest() + 1 - start, 0, size);
    std::int64_t n = 0;
    for (; n < std::min(end, -start); n++)
        to[n * Step] = start + n < job.oldest() ? Sample{} : job.x[start + n];
    for (; n < end; n++)
        to[n * Step] = job.x.input[start + n];
    for (; n < size; n++)
        to[n * Step] = Sample{};
}

/// Zeroes what is not finite, and returns whether there was any.
bool clean(cf32* frame, std::size_t size)
{
    auto* values = reinterpret_cast<float*>(frame);
    int unusable = 0;
    for (std::size_t i = 0; i < 2 * size; i++)
        unusable |= !is_usable(values[i]);
    if (unusable)
        std::replace_if(
            values, values + 2 * size, [](float x) { return !is_usable(x); }, 0);
    return unusable;
}

/// Reads the tile's outputs with result(point).
template <class Sample, class Result>
void store_tile(const overlap_save<Sample>& job, std::size_t tile, const cf32* frame,
                const Result& result)
{
    const std::int64_t first = std::int64_t(tile * job.per_tile), down = job.down.value;
    const std::int64_t count = std::min<std::int64_t>(job.per_tile, job.outputs - first);
    Sample* to = job.output + first;
    frame += job.lead;
    if (down == 1)
        for (std::int64_t m = 0; m < count; m++)
            to[m] = result(frame[m]);
    else
        for (std::int64_t m = 0; m < count; m++)
            to[m] = result(frame[m * down]);
}

// The inverse is the forward transform between two conjugations.
template <class Sample>
void convolve_stream(fft_plan& plan, const overlap_save<Sample>& job, const queue& on)
{
    constexpr bool is_real = std::is_same_v<Sample, float>;
    const std::size_t size = plan.size();
    cf32* staged = plan.workspace(1);
    bool has_unusable = false;
    for (std::size_t frame = 0; frame < job.frames(); frame++) {
        vectorised([&] {
            if constexpr (is_real) {
                load_tile<2>(job, 2 * frame, size, &staged->re);
                load_tile<2>(job, 2 * frame + 1, size, &staged->im);
            } else {
                load_tile<1>(job, frame, size, staged);
            }
            has_unusable |= clean(staged, size);
        });
        const cf32* points = plan.run(staged, 1, on);
        vectorised([=, response = job.response] {
            for (std::size_t k = 0; k < size; k++)
                staged[k] = conjugate(points[k] * response[k]);
        });
        points = plan.run(staged, 1, on);
        vectorised([&] {
            if constexpr (is_real) {
                store_tile(job, 2 * frame, points, [](cf32 y) { return y.re; });
                store_tile(job, 2 * frame + 1, points, [](cf32 y) { return -y.im; });
            } else {
                store_tile(job, frame, points, [](cf32 y) { return conjugate(y); });
            }
        });
    }
    for (std::int64_t i = job.oldest(); has_unusable && i <= job.newest(); i++)
        job.spoil(i);
}

} // namespace

template <class Sample>
void overlap_save_cpu(fft_plan& plan, const overlap_save<Sample>& job, alarm, const queue& on)
{
    for_each_stream(job, [&](const auto& one) { convolve_stream(plan, one, on); });
}

template void overlap_save_cpu(fft_plan&, const overlap_save<float>&, alarm, const queue&);
template void overlap_save_cpu(fft_plan&, const overlap_save<cf32>&, alarm, const queue&);

} // namespace gr::cudsp::dsp
