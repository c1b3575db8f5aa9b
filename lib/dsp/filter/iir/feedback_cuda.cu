// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "dsp/filter/iir/feedback.h"
#include "dsp/scratch.h"

#include <cuda_pipeline.h>

#include <algorithm>
#include <cmath>

namespace gr::cudsp::dsp
{
namespace
{
namespace feeding_back
{

constexpr int threads = 64;

/// Samples pass through shared memory in pieces, so that a warp reads and writes whole sectors.
constexpr int piece = 16;

/// A thread runs a segment, from so far ahead of it that the state there no longer matters.
template <class Sample, class Tap>
struct segments : iir_rows {
    std::size_t length, lead;
    unsigned per_stream, number;
    wide<Sample>* past;         ///< of each stream: before the call, and after it
    iir_sum<Sample, Tap>* ends; ///< the past of the segments, as [k][segment]

    /// For each stream, the segments from the first that ended in NaN or infinity on.
    unsigned* from_spoilt;
};

__device__ inline bool is_finite(double x) { return x - x == 0; }
__device__ inline bool is_finite(cf64 x) { return is_finite(x.re) && is_finite(x.im); }
__device__ inline void spoil(double& x) { x = NAN; }
__device__ inline void spoil(cf64& x) { x = {NAN, NAN}; }

/// A past that is too long for registers lies in shared memory, if it fits beside the pieces.
template <class Sample>
__host__ __device__ std::size_t shared_past_bytes(int order)
{
    constexpr int room =
        card_shape::unasked_block_bytes - threads * ((piece + 1) * 3 * sizeof(Sample) + 48);
    const std::size_t bytes = order * threads * sizeof(wide<Sample>);
    return bytes <= room ? bytes : 0;
}

template <int Order, class Sample, class Tap>
__global__ void __launch_bounds__(threads)
    run_segments(const feedback<Sample, Tap> job, const segments<Sample, Tap> all)
{
    using sum = iir_sum<Sample, Tap>;
    __shared__ sum inputs[threads][piece + 1];
    __shared__ Sample outputs[threads][piece + 1];
    __shared__ struct {
        std::size_t first, first_kept, end; ///< among the sums of all the streams
        std::size_t to_output;
    } spans[threads];
    const unsigned segment = blockIdx.x * threads + threadIdx.x;
    const bool exists = segment < all.number;
    const unsigned stream = segment / all.per_stream, place = segment % all.per_stream;
    const std::size_t first_kept = place * all.length, start = stream * all.count;
    const std::size_t first = first_kept > all.lead ? first_kept - all.lead : 0;
    const std::size_t end = exists ? min(first_kept + all.length, all.count) : 0;
    spans[threadIdx.x] = {start + first, start + first_kept, start + end,
                          stream * all.output_pitch - start};

    sum in_registers[Order + 1];
    const bool is_shared = shared_past_bytes<Sample>(job.order);
    sum* const past = Order       ? in_registers
                      : is_shared ? dynamic_shared<sum>() + threadIdx.x
                                  : all.ends + segment;
    const std::size_t stride = Order ? 1 : is_shared ? threads : all.number;
    const int order = Order ? Order : job.order;
    for (int k = 0; exists && k < order; k++)
        past[k * stride] = first ? sum{} : sum(all.past[std::size_t{stream} * order + k]);

    const feedback<Sample, Tap> mine{inputs[threadIdx.x], outputs[threadIdx.x], job.taps,
                                     job.order};
    const int column = threadIdx.x % piece;
    for (std::size_t done = 0; __syncthreads_or(first + done < end); done += piece) {
#pragma unroll
        for (int row = threadIdx.x / piece, i = 0; i < piece; i++, row += threads / piece)
            if (const std::size_t n = spans[row].first + done + column; n < spans[row].end)
                __pipeline_memcpy_async(&inputs[row][column], job.input + n,
                                        sizeof(*job.input));
        await_staging();
        if (first + done < end)
            mine.template run<Order>(min(end - first - done, std::size_t{piece}), past, stride);
        __syncthreads();
#pragma unroll 4
        for (int row = threadIdx.x / piece; row < threads; row += threads / piece)
            if (const std::size_t n = spans[row].first + done + column;
                n >= spans[row].first_kept && n < spans[row].end)
                job.output[n + spans[row].to_output] = outputs[row][column];
    }
    for (int k = 0; exists && k < order; k++)
        all.ends[std::size_t{all.number} * k + segment] = past[k * stride];
    if (exists && !is_finite(wide<Sample>(past[0])))
        atomicMax(all.from_spoilt + stream, all.per_stream - place);
}

/// Keeps the past of each stream's last segment. A NaN is never forgotten, so it spoils the
/// later segments.
template <class Sample, class Tap>
__global__ void __launch_bounds__(threads)
    finish_segments(const feedback<Sample, Tap> job, const segments<Sample, Tap> all)
{
    const unsigned segment = blockIdx.x * threads + threadIdx.x;
    if (segment >= all.number)
        return;
    const std::size_t stream = segment / all.per_stream, place = segment % all.per_stream;
    const bool is_spoilt = place + all.from_spoilt[stream] > all.per_stream;
    wide<Sample> nan;
    spoil(nan);
    for (int k = 0; place + 1 == all.per_stream && k < job.order; k++)
        all.past[stream * job.order + k] =
            is_spoilt ? nan : wide<Sample>(all.ends[std::size_t{all.number} * k + segment]);
    const std::size_t end = is_spoilt ? min((place + 1) * all.length, all.count) : 0;
    for (std::size_t n = place * all.length; n < end; n++)
        job.output[stream * all.output_pitch + n] = narrow(nan);
}

} // namespace feeding_back
} // namespace

template <class Sample, class Tap>
void feed_back_cuda(const feedback<Sample, Tap>& job, const iir_rows& rows, std::size_t memory,
                    wide<Sample>* past, scratch& space, const queue& on)
{
    using namespace feeding_back;
    const std::size_t length =
        round_up(std::max<std::size_t>({memory / 2, std::size_t(job.order), 64}), piece);
    const unsigned per_stream = ceil_div(rows.count, length),
                   number = per_stream * rows.streams;
    const unsigned blocks = ceil_div(number, threads);
    const std::size_t ends = std::size_t{number} * job.order;
    auto* room = space.reserve<iir_sum<Sample, Tap>>(on.where, ends + rows.streams);
    const segments<Sample, Tap> all{
        rows,   length, memory, per_stream,
        number, past,   room,   reinterpret_cast<unsigned*>(room + ends)};
    zero(on.where, all.from_spoilt, rows.streams * sizeof(unsigned), on.stream);
    job.with_order([&](auto order) {
        launch(run_segments<decltype(order)::value, Sample, Tap>,
               {blocks, threads, order ? 0 : shared_past_bytes<Sample>(job.order)}, on, job,
               all);
    });
    launch(finish_segments<Sample, Tap>, {blocks, threads}, on, job, all);
}

#define INSTANTIATE(Sample, Tap)                                                               \
    template void feed_back_cuda(const feedback<Sample, Tap>&, const iir_rows&, std::size_t,   \
                                 wide<Sample>*, scratch&, const queue&);
CUDSP_FOR_IIR_TYPES(INSTANTIATE)
#undef INSTANTIATE

} // namespace gr::cudsp::dsp
