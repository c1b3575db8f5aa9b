// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/spectral/fft/transform_frames.cuh"

/// FFTs of three times a power of two, as LTE and NR have, in one kernel. Every third point
/// makes a frame for fft.cuh, and a last pass of radix 3 joins their spectra.
namespace gr::cudsp::dsp::in_thirds
{

using namespace in_kernel;

constexpr unsigned threads = 3 * 128;

constexpr bool suits(std::size_t size)
{
    return size % 3 == 0 && fft_plan::suits_kernels(size / 3) && size <= threads * points;
}

/// As transform_between().
template <class Source, class Sink>
__global__ void __launch_bounds__(threads, 2)
    transform_thirds(const __grid_constant__ Source source, const __grid_constant__ Sink sink,
                     layout<> thirds, std::size_t count, float sign)
{
    const unsigned third = thirds.slot() % 3, first_slot = thirds.slot() - third;
    const unsigned length = points * thirds.share(), step = 3 * thirds.share();
    const std::size_t frame = std::size_t{blockIdx.x} * (thirds.slots() / 3) + first_slot / 3;
    cf32 v[points];
    source.load(v, min(frame, count - 1), 3 * thirds.index() + third, step);
#pragma unroll
    for (cf32& point : v)
        point.im *= sign;
    transform(v, thirds);

    cf32 turn;
    sincospif(-2.0F * float(third * thirds.index()) / float(3 * length), &turn.im, &turn.re);
    twiddle(v, float(2 * third) / (3 * points));
    cf32* spectra = dynamic_shared<cf32>() + first_slot * length;
    __syncthreads();
#pragma unroll
    for (int j = 0; j < points; j++)
        spectra[third * length + thirds.index() + j * thirds.share()] = v[j] * turn;
    __syncthreads();

    const unsigned own = third * thirds.share() + thirds.index();
#pragma unroll
    for (int j = 0; j < points; j++) {
        const unsigned bin = own + j * step, k = bin & (length - 1);
        const cf32 one = spectra[length + k], two = spectra[2 * length + k];
        const float cosine = bin < length ? 1 : -0.5F;
        const float sine = bin < length ? 0 : bin < 2 * length ? 0.866025404F : -0.866025404F;
        v[j] =
            spectra[k] + cosine * (one + two) + sine * cf32{one.im - two.im, two.re - one.re};
        v[j].im *= sign;
    }
    if (frame < count)
        sink.store(v, frame, own, step);
}

template <class Source, class Sink>
void transform_frames(const fft_plan& plan, const Source& source, const Sink& sink,
                      std::size_t count, const queue& on)
{
    const layout<> thirds(plan.size() / 3);
    launch(transform_thirds<Source, Sink>,
           {unsigned(ceil_div(count * plan.size(), threads * points)), threads,
            threads * points * sizeof(cf32)},
           on, source, sink, thirds, count, plan.is_forward() ? 1.0F : -1.0F);
}

} // namespace gr::cudsp::dsp::in_thirds
