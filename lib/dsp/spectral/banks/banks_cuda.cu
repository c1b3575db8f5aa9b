// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/banks/kernels.h"
#include "dsp/spectral/fft/transform_frames.cuh"

namespace gr::cudsp::dsp
{
namespace
{
namespace banking
{

using namespace in_kernel;

constexpr int run = 8, chunk = 8;

__device__ inline cf32 add_product(cf32 sum, float tap, cf32 x)
{
    return {fmaf(tap, x.re, sum.re), fmaf(tap, x.im, sum.im)};
}

/// A thread makes one column for `run` steps. They are a stride apart where that lets a window
/// of samples slide through its registers.
struct column_runs : branch_sums {
    divisor columns, spacing;
    divisor
        stream_steps; ///< whole periods, by which the steps of the next stream are numbered on

    explicit column_runs(const branch_sums& sums)
        : branch_sums(sums), columns(sums.width),
          spacing(sums.slides() ? sums.stride / sums.hop : 1), is_sliding(sums.slides())
    {
        if (streams > 1)
            stream_steps = divisor(round_up(steps, period()));
    }

    CUDSP_HOST_DEVICE column_runs of_streams(std::size_t first, std::size_t count) const
    {
        column_runs some = *this;
        some.x = x.of_stream(first);
        some.streams = count;
        return some;
    }

    __device__ unsigned stream_of(std::size_t step) const
    {
        return streams > 1 ? stream_steps.quotient(step) : 0;
    }

    /// A whole number of threads makes so many steps.
    unsigned period() const { return run * spacing.value; }

    /// Calls put(step - base, place in the row, sum). Steps past the end have any value.
    template <class Put>
    __device__ void make(std::size_t base, unsigned thread, const Put& put) const
    {
        const unsigned column = columns.remainder(thread), lane = columns.quotient(thread);
        const unsigned own = (lane - spacing.remainder(lane)) * run + spacing.remainder(lane);
        const unsigned stream = stream_of(base + own);
        if (stream >= streams)
            return;
        const stream_view<cf32> own_x = x.of_stream(stream);
        base -= stream * stream_steps.value;
        const auto place = [&](std::size_t step) {
            const unsigned turned = column + turn(step);
            return min(turned, turned - width);
        };
        if (is_sliding && base + own + (run - 1) * spacing.value < steps) {
            cf32 totals[run] = {};
            const std::int64_t oldest = start(base + own) + column;
            if (oldest >= 0)
                slide(totals, own_x.input + oldest, taps + column);
            else
                slide(totals, from_past{own_x, int(oldest)}, taps + column);
            const unsigned shared_place = place(base + own);
#pragma unroll
            for (int s = 0; s < run; s++)
                put(own + s * spacing.value, shared_place, totals[s]);
            return;
        }
#pragma unroll 1
        for (unsigned s = 0, step = own; s < run && base + step < steps;
             s++, step += spacing.value) {
            const std::int64_t oldest = start(base + step) + column;
            cf32 total{};
#pragma unroll 4
            for (unsigned j = 0; j < depth; j++)
                total =
                    add_product(total, taps[j * width + column], own_x[oldest + j * stride]);
            put(step, place(base + step), total);
        }
    }

private:
    /// Stands for a pointer that starts among the past samples.
    struct from_past {
        const stream_view<cf32>& x;
        int first;

        __device__ cf32 operator[](unsigned index) const { return x[first + int(index)]; }
        __device__ void operator+=(unsigned samples) { first += samples; }
    };

    template <class Pointer>
    __device__ void slide(cf32 (&totals)[run], Pointer from, const float* own_taps) const
    {
        cf32 window[run - 1 + chunk];
#pragma unroll
        for (int s = 0; s < run - 1; s++, from += stride)
            window[s] = from[0];
#pragma unroll 1
        for (int left = depth; left > 0; left -= chunk) {
            float h[chunk];
#pragma unroll
            for (int j = 0; j < chunk; j++) {
                window[run - 1 + j] = j < left ? from[j * stride] : cf32{};
                h[j] = j < left ? __ldg(own_taps + j * width) : 0;
            }
            from += chunk * stride;
            own_taps += chunk * width;
#pragma unroll
            for (int j = 0; j < chunk && j < left; j++)
#pragma unroll
                for (int s = 0; s < run; s++)
                    totals[s] = add_product(totals[s], h[j], window[s + j]);
#pragma unroll
            for (int s = 0; s < run - 1; s++)
                window[s] = window[s + chunk];
        }
    }

    bool is_sliding;
};

/// A sink's streams, `pitch` samples apart.
template <class Sink>
struct sink_rows {
    Sink first;
    std::size_t pitch;

    CUDSP_HOST_DEVICE Sink of_stream(std::size_t stream) const
    {
        Sink one = first;
        if constexpr (std::is_same_v<Sink, frame_rows>)
            one.points += stream * pitch;
        else
            one.first_row += stream * pitch;
        return one;
    }
};

/// Rows for `count` steps from `first` on, one stream after another.
__global__ void __launch_bounds__(least_threads)
    sum_rows(const column_runs all, std::size_t first, unsigned count, cf32* rows)
{
    const column_runs sums = all.of_streams(blockIdx.z, 1);
    rows += std::size_t{blockIdx.z} * count * sums.width;
    sums.make(first, blockIdx.x * least_threads + threadIdx.x,
              [&](unsigned step, unsigned place, cf32 total) {
                  if (step < count)
                      rows[std::size_t{step} * sums.width + place] = total;
              });
}

void enqueue_rows(const column_runs& sums, std::size_t first, unsigned count, cf32* rows,
                  const queue& on)
{
    const std::size_t threads = std::size_t{round_up(count, sums.period())} / run * sums.width;
    launch(sum_rows,
           {{unsigned(ceil_div(threads, least_threads)), 1, unsigned(sums.streams)},
            least_threads},
           on, sums, first, count, rows);
}

/// The sums go through shared memory into the FFT.
template <class Sink>
__global__ void __launch_bounds__(most_threads, 2)
    channelize(const __grid_constant__ column_runs sums, const sink_rows<Sink> sinks,
               layout<> frames)
{
#pragma unroll 1
    for (int part = 0; part < points / run; part++)
        sums.make(std::size_t{blockIdx.x} * frames.slots(), part * blockDim.x + threadIdx.x,
                  [&](unsigned step, unsigned place, cf32 total) {
                      shared_at(cell(step * sums.width + place)) = total;
                  });
    __syncthreads();
    cf32 v[points];
    take_shared(v, frames);
    transform(v, frames);
    const unsigned stream = sums.stream_of(frames.frame());
    const std::size_t step = frames.frame() - stream * sums.stream_steps.value;
    if (stream < sums.streams && step < sums.steps)
        sinks.of_stream(stream).store(v, step, frames.index(), frames.share());
}

/// For streams that fit along a grid's axis.
template <class Sink>
void channelize_group(fft_plan& plan, const column_runs& sums, const sink_rows<Sink>& sinks,
                      const queue& on)
{
    const std::size_t threads = std::size_t{sums.period()} * sums.width / points;
    if (plan.is_in_kernel() && threads <= most_threads) {
        const layout<> frames(plan.size());
        const std::size_t steps = (sums.streams - 1) * sums.stream_steps.value + sums.steps;
        return launch(channelize<Sink>,
                      frames.shape(steps, std::max<unsigned>(threads, least_threads)), on, sums,
                      sinks, frames);
    }
    plan.in_batches(sums.steps, [&](std::size_t first, std::size_t count) {
        const frame_rows rows{plan.workspace(count * sums.streams), sums.width};
        enqueue_rows(sums, first, count, rows.points, on);
        const Sink sink = sinks.first.from(first);
        if (sums.streams == 1)
            transform_frames(plan, rows, sink, count, on);
        else
            transform_frames(plan, rows,
                             stream_frames(sink_rows<Sink>{sink, sinks.pitch}, count),
                             count * sums.streams, on);
    });
}

template <class Sink>
void channelize_into(fft_plan& plan, const column_runs& sums, const sink_rows<Sink>& sinks,
                     const queue& on)
{
    plan.in_groups(sums.streams, sums.steps, [&](std::size_t first, std::size_t count) {
        channelize_group<Sink>(plan, sums.of_streams(first, count),
                               {sinks.of_stream(first), sinks.pitch}, on);
    });
}

} // namespace banking
} // namespace

void channelize_cuda(fft_plan& plan, const branch_sums& sums, const channel_outputs& outputs,
                     scratch&, const queue& on)
{
    const banking::column_runs runs(sums);
    if (outputs.rows)
        banking::channelize_into<frame_rows>(plan, runs,
                                             {{outputs.rows, sums.width}, outputs.pitch}, on);
    else
        banking::channelize_into<channel_columns>(plan, runs, {outputs.columns, outputs.pitch},
                                                  on);
}

void transform_columns_cuda(fft_plan& plan, const channel_columns& columns, cf32* rows,
                            std::size_t count, const queue& on)
{
    transform_frames(plan, columns, frame_rows{rows, columns.channels}, count, on);
}

void sum_branches_cuda(const branch_sums& sums, cf32* rows, scratch&, const queue& on)
{
    banking::enqueue_rows(banking::column_runs(sums), 0, sums.steps, rows, on);
}

void join_columns_cuda(const channel_columns& columns, cf32* rows, std::size_t count,
                       const queue& on)
{
    move_frames(columns, 0, frame_rows{rows, columns.channels}, 0, count, columns.channels, on);
}

} // namespace gr::cudsp::dsp
