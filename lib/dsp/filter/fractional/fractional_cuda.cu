// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "device/warp.cuh"
#include "dsp/filter/fractional/kernels.h"

#include <cuda_pipeline.h>

namespace gr::cudsp::dsp
{
namespace
{
namespace fractions
{

constexpr unsigned threads = 256;

/// One sharer's part of an output. Neighbouring threads read neighbouring inputs, and one short
/// row of the table, from the cache.
template <class Tap, int Unrolled, class Sample>
__device__ inline Sample part_of_output(const fractional_call<Sample>& call,
                                        const typename fractional_call<Sample>::place& at,
                                        unsigned sharer)
{
    const auto* tap = reinterpret_cast<const sloping_tap<Tap>*>(call.table) +
                      at.branch * call.sharers + sharer;
    const unsigned pitch = call.branches * call.sharers;
    Sample sum{};
    const auto add = [&](Sample x) {
        const sloping_tap<Tap> h = *tap;
        sum = sum + (h.value + at.share * h.rise) * x;
        tap += pitch;
    };
    if (Unrolled > 1 && at.newest + 1 >= call.depth) {
        const Sample* x = call.x.input + at.newest;
#pragma unroll Unrolled
        for (int k = sharer; k < int(call.depth); k += int(call.sharers))
            add(x[-k]);
    } else {
#pragma unroll 1
        for (unsigned k = sharer; k < call.depth; k += call.sharers)
            add(call.x[at.newest - k]);
    }
    return sum;
}

/// Unless outputs are `Shared`, the compiler knows the distances between a thread's inputs.
template <class Sample, class Tap, bool Shared>
__global__ void __launch_bounds__(threads) filter(const fractional_call<Sample> all, int rounds)
{
    fractional_call<Sample> call = all.of_stream(blockIdx.z);
    call.sharers = Shared ? all.sharers : 1;
    const unsigned sharer = Shared ? threadIdx.x : 0;
    const std::size_t first = std::size_t{blockIdx.x} * blockDim.y * rounds;
    const int left = min(call.count - first, std::size_t(blockDim.y * rounds));
    fine_time time = call.first_time + call.step * (first + threadIdx.y);
    // A warp stays whole, for its shuffles.
    const int behind = Shared ? threadIdx.y & (warp / blockDim.x - 1) : 0;
#pragma unroll 1
    for (int m = threadIdx.y; m - behind < left;
         m += blockDim.y, time += call.step * blockDim.y) {
        const auto at = call.place_at(m < left ? time : call.first_time);
        const Sample y = total_of_lanes(part_of_output<Tap, 8>(call, at, sharer), call.sharers);
        if (sharer == 0 && m < left)
            call.output[first + m] = at.is_one_input ? call.x[at.newest - call.whole_delay] : y;
    }
}

template <class Tap>
struct tap_row {
    Tap values[warp], rises[warp];
};

/**
 * In filter(), every product loads a tap and a sample, and the loads are the limit. Here a
 * thread makes a run of outputs from one window that slides through its registers.
 *
 * Output r of a run always meets the sample r places after the one that output 0 meets. Its
 * newest input is not always r places later, so it starts with up to `spread` taps of zero, and
 * ends with the rest of them. Each branch has a bank of shared memory to itself.
 */
struct runs {
    static constexpr int length = 9;

    int lead;   ///< the most by which an output's newest input is more than r places later
    int spread; ///< from the least to that
    int span;   ///< the samples that a block holds
    unsigned threads;

    template <class Sample>
    runs(const fractional_call<Sample>& call, unsigned block) : threads(block)
    {
        const fine_time gain = (length - 1) * (call.step - (fine_time(1) << 64));
        lead = int(std::max<fine_time>(0, -(-gain >> 64)));
        spread = lead - int(std::min<fine_time>(0, gain >> 64));
        span = int(call.step * outputs() >> 64) + int(call.depth) + spread + length;
    }

    CUDSP_HOST_DEVICE int outputs() const { return int(threads) * length; }
    CUDSP_HOST_DEVICE int rows(unsigned depth) const { return int(depth) + 2 * spread; }

    template <class Tap, class Sample>
    std::size_t shared_bytes(const fractional_call<Sample>& call) const
    {
        return rows(call.depth) * sizeof(tap_row<Tap>) +
               std::max(span, outputs()) * sizeof(Sample);
    }

    /// No more than half of the taps, or of a block's outputs, may be for nothing.
    template <class Tap, class Sample>
    bool suits(const fractional_call<Sample>& call) const
    {
        return call.branches <= warp && call.whole_delay < 0 && spread <= int(call.depth) &&
               2 * call.count >= std::size_t(outputs()) &&
               shared_bytes<Tap>(call) <= card_shape::most_block_bytes;
    }
};

template <class Sample, class Tap>
__global__ void __launch_bounds__(threads, sizeof(Tap) == 4 ? 4 : 3)
    filter_runs(const fractional_call<Sample> all, const runs shape)
{
    const fractional_call<Sample> call = all.of_stream(blockIdx.z);
    auto* table = dynamic_shared<tap_row<Tap>>();
    auto* samples = reinterpret_cast<Sample*>(table + shape.rows(call.depth));
    const std::size_t first = std::size_t{blockIdx.x} * shape.outputs();
    const int count = min(call.count - first, std::size_t(shape.outputs()));
    const int steps = call.depth + shape.spread, lane = threadIdx.x % warp;
    const fine_time start = call.first_time + call.step * first;
    const std::int64_t oldest = std::int64_t(start >> 64) + shape.lead + 1 - steps;
    const int needed = std::int64_t((start + call.step * (count - 1)) >> 64) + 1 - oldest;

#pragma unroll 2
    for (int i = threadIdx.x; i < shape.span; i += blockDim.x)
        if (i < needed)
            __pipeline_memcpy_async(samples + i, call.x.address(oldest + i), sizeof(Sample));
        else
            samples[i] = {};
    __pipeline_commit();
#pragma unroll 4
    for (int row = threadIdx.x / warp; row < shape.rows(call.depth); row += blockDim.x / warp) {
        const unsigned k = row - shape.spread, sharer = k & (call.sharers - 1);
        sloping_tap<Tap> h{};
        if (k < call.depth && lane < call.branches)
            h = reinterpret_cast<const sloping_tap<Tap>*>(
                call.table)[(k - sharer) * call.branches + lane * call.sharers + sharer];
        table[row].values[lane] = h.value;
        table[row].rises[lane] = h.rise;
    }

    fine_time time = start + call.step * (threadIdx.x * runs::length);
    const std::int64_t ahead = std::int64_t(time >> 64) + shape.lead;
    const Sample* x = samples + int(ahead - oldest);
    constexpr int row_taps = sizeof(*table) / sizeof(Tap);
    const Tap* taps[runs::length];
    float shares[runs::length];
#pragma unroll
    for (int r = 0; r < runs::length; r++, time += call.step) {
        const auto at = call.place_at(time);
        taps[r] = table[shape.spread - int(ahead + r - at.newest)].values + at.branch;
        shares[r] = at.share;
    }
    __pipeline_wait_prior(0);
    __syncthreads();

    // At step j, output r meets x[r - j], which is in window[(r - j) mod length].
    Sample window[runs::length], sums[runs::length] = {};
#pragma unroll
    for (int r = 1; r < runs::length; r++)
        window[r] = x[r];
#pragma unroll 1
    for (int left = steps; left > 0; left -= runs::length, x -= runs::length) {
#pragma unroll
        for (int j = 0; j < runs::length; j++) {
            if (j >= left)
                break;
            window[(runs::length - j) % runs::length] = x[-j];
#pragma unroll
            for (int r = 0; r < runs::length; r++) {
                const Tap* tap = taps[r] + j * row_taps;
                sums[r] = sums[r] + (tap[0] + shares[r] * tap[warp]) *
                                        window[(runs::length + r - j) % runs::length];
            }
        }
#pragma unroll
        for (const Tap*& tap : taps)
            tap += runs::length * row_taps;
    }
    __syncthreads();
#pragma unroll
    for (int r = 0; r < runs::length; r++)
        samples[threadIdx.x * runs::length + r] = sums[r];
    __syncthreads();

#pragma unroll 1
    for (int m = threadIdx.x; m < count; m += blockDim.x) {
        Sample y = samples[m];
        // A tap of zero may have met a NaN from outside the output's window.
        if (const cf32 parts = to_cf32(y); isnan(parts.re + parts.im)) {
            y = {};
            for (unsigned sharer = 0; sharer < call.sharers; sharer++)
                y = y +
                    part_of_output<Tap, 1>(call, call.place_at(start + call.step * m), sharer);
        }
        call.output[first + m] = y;
    }
}

} // namespace fractions
} // namespace

template <class Sample, class Tap>
void filter_fractions_cuda(const fractional_call<Sample>& call, const queue& on)
{
    for (const unsigned block : {fractions::threads, fractions::threads / 2})
        if (const fractions::runs shape(call, block); shape.suits<Tap>(call))
            return launch_streams(fractions::filter_runs<Sample, Tap>,
                                  {unsigned(ceil_div(call.count, shape.outputs())), block,
                                   shape.shared_bytes<Tap>(call)},
                                  on, call, shape);

    // Long calls save most of the work on addresses and times by making several outputs a
    // thread.
    const unsigned rows = fractions::threads / call.sharers;
    const int rounds = call.count * call.streams / rows < 4096 ? 1 : 4;
    launch_streams(call.sharers > 1 ? fractions::filter<Sample, Tap, true>
                                    : fractions::filter<Sample, Tap, false>,
                   {unsigned(ceil_div(call.count, rows * rounds)), {call.sharers, rows}}, on,
                   call, rounds);
}

#define INSTANTIATE(Sample, Tap)                                                               \
    template void filter_fractions_cuda<Sample, Tap>(const fractional_call<Sample>&,           \
                                                     const queue&);
CUDSP_FOR_FRACTIONAL_TYPES(INSTANTIATE)
#undef INSTANTIATE

} // namespace gr::cudsp::dsp
