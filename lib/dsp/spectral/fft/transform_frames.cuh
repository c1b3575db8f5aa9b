// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/float_math.h>

#include "core/divisor.h"
#include "dsp/spectral/fft/fft.cuh"
#include "dsp/spectral/fft/fft_plan.h"
#include "dsp/spectral/fft/windowed_frames.h"

/**
 * FFTs between a source and a sink, which move points n, n + step, ... of a frame:
 *
 *     source.load(v, frame, n, step)      sink.store(v, frame, n, step)
 *
 * That is one kernel where the size allows, and otherwise one on either side of cuFFT. An end
 * that is just an array tells so with plain(), and then needs none.
 */
namespace gr::cudsp::dsp
{

struct no_array {
    cf32* plain() const { return nullptr; }
};

/// Frames that lie one after another, with point n at place n + rotation, as for rotated().
struct frame_rows {
    cf32* points;
    unsigned size, rotation = 0;

    cf32* plain() const { return rotation ? nullptr : points; }
    frame_rows from(std::size_t frame) const { return {points + frame * size, size, rotation}; }

    template <int Count>
    __device__ cf32& at(std::size_t frame, unsigned n, unsigned step, int j) const
    {
        return *rotated<Count>(points + frame * size, size, rotation, n, step, j);
    }

    template <int Count>
    __device__ void load(cf32 (&v)[Count], std::size_t frame, unsigned n, unsigned step) const
    {
#pragma unroll
        for (int j = 0; j < Count; j++)
            v[j] = at<Count>(frame, n, step, j);
    }

    template <int Count>
    __device__ void store(cf32 (&v)[Count], std::size_t frame, unsigned n, unsigned step) const
    {
#pragma unroll
        for (int j = 0; j < Count; j++)
            at<Count>(frame, n, step, j) = v[j];
    }
};

/// The frames of a source's or a sink's streams, numbered one stream after another.
template <class End>
struct stream_frames : no_array {
    End streams;
    divisor frames_each;

    stream_frames(const End& all, std::size_t frames) : streams(all), frames_each(frames) {}

    template <int Count>
    __device__ void load(cf32 (&v)[Count], std::size_t frame, unsigned n, unsigned step) const
    {
        streams.of_stream(frames_each.quotient(frame))
            .load(v, frames_each.remainder(frame), n, step);
    }

    template <int Count>
    __device__ void store(cf32 (&v)[Count], std::size_t frame, unsigned n, unsigned step) const
    {
        streams.of_stream(frames_each.quotient(frame))
            .store(v, frames_each.remainder(frame), n, step);
    }
};

namespace in_kernel
{

/// \param sign -1 conjugates before and after, which gives the inverse
template <class Source, class Sink, class Layout>
__global__ void __launch_bounds__(most_threads, 2)
    transform_between(const __grid_constant__ Source source, const __grid_constant__ Sink sink,
                      Layout frames, std::size_t count, float sign)
{
    const std::size_t frame = frames.frame();
    cf32 v[points];
    source.load(v, min(frame, count - 1), frames.index(), frames.share());
#pragma unroll
    for (cf32& point : v)
        point.im *= sign;
    transform(v, frames);
#pragma unroll
    for (cf32& point : v)
        point.im *= sign;
    if (frame < count)
        sink.store(v, frame, frames.index(), frames.share());
}

template <int Count, class Source, class Sink>
__global__ void __launch_bounds__(least_threads)
    move_points(const __grid_constant__ Source source, std::size_t source_frame,
                const __grid_constant__ Sink sink, std::size_t sink_frame, divisor share,
                unsigned threads)
{
    const unsigned thread = blockIdx.x * least_threads + threadIdx.x;
    if (thread >= threads)
        return;
    cf32 v[Count];
    source.load(v, source_frame + share.quotient(thread), share.remainder(thread), share.value);
    sink.store(v, sink_frame + share.quotient(thread), share.remainder(thread), share.value);
}

} // namespace in_kernel

/// Copies frames of under 2^31 points in all.
template <class Source, class Sink>
void move_frames(const Source& source, std::size_t source_frame, const Sink& sink,
                 std::size_t sink_frame, std::size_t count, unsigned size, const queue& on)
{
    using namespace in_kernel;
    const bool in_fours = size % 4 == 0 && size >= 16;
    const divisor share(in_fours ? size / 4 : size);
    const unsigned threads = count * share.value;
    launch(in_fours ? move_points<4, Source, Sink> : move_points<1, Source, Sink>,
           {ceil_div(threads, least_threads), least_threads}, on, source, source_frame, sink,
           sink_frame, share, threads);
}

/// Where a batch of the source lies for the library.
template <class Source>
const cf32* stage_batch(fft_plan& plan, const Source& source, std::size_t first,
                        std::size_t count, const queue& on)
{
    if (const cf32* array = source.plain(); array && plan.can_use(array, count))
        return array + first * plan.size();
    const frame_rows staged{plan.workspace(count), unsigned(plan.size())};
    move_frames(source, first, staged, 0, count, staged.size, on);
    return staged.points;
}

/// Transforms a batch with the library, into the sink's frames from `first` on.
template <class Sink>
void finish_batch(fft_plan& plan, const cf32* batch, const Sink& sink, std::size_t first,
                  std::size_t count, const queue& on)
{
    if (cf32* array = sink.plain(); array && plan.can_use(array, count)) {
        plan.run(batch, count, on, array + first * plan.size());
        return;
    }
    const frame_rows spectra{plan.run(batch, count, on), unsigned(plan.size())};
    move_frames(spectra, 0, sink, first, count, spectra.size, on);
}

/// \tparam Sizes those that get a kernel of their own
template <unsigned... Sizes, class Source, class Sink>
void transform_frames(fft_plan& plan, const Source& source, const Sink& sink, std::size_t count,
                      const queue& on)
{
    if (plan.is_in_kernel())
        return in_kernel::with_layout<Sizes...>(plan.size(), [&](auto frames) {
            launch(in_kernel::transform_between<Source, Sink, decltype(frames)>,
                   frames.shape(count), on, source, sink, frames, count,
                   plan.is_forward() ? 1.0F : -1.0F);
        });
    plan.in_batches(count, [&](std::size_t first, std::size_t frames) {
        finish_batch(plan, stage_batch(plan, source, first, frames, on), sink, first, frames,
                     on);
    });
}

} // namespace gr::cudsp::dsp
