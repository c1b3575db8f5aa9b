// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "device/warp.cuh"
#include "dsp/filter/fractional/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{
namespace fractions
{

constexpr unsigned threads = 256;

/// Neighbouring threads read neighbouring inputs, and one short row of the table, from the
/// cache.
template <class Sample, class Tap>
__device__ inline Sample output_at(const fractional_call<Sample>& call, fine_time time)
{
    const auto at = call.place_at(time);
    const auto* tap = reinterpret_cast<const sloping_tap<Tap>*>(call.table) +
                      at.branch * call.sharers + threadIdx.x;
    const unsigned pitch = call.branches * call.sharers;
    Sample sum{};
    const auto add = [&](Sample x) {
        const sloping_tap<Tap> h = *tap;
        sum = sum + (h.value + at.share * h.rise) * x;
        tap += pitch;
    };
    if (at.newest + 1 >= call.depth) {
        const Sample* x = call.x.input + at.newest;
#pragma unroll 8
        for (int k = threadIdx.x; k < int(call.depth); k += int(call.sharers))
            add(x[-k]);
    } else {
#pragma unroll 1
        for (unsigned k = threadIdx.x; k < call.depth; k += call.sharers)
            add(call.x[at.newest - k]);
    }
    sum = total_of_lanes(sum, call.sharers);
    return at.is_one_input ? call.x[at.newest - call.whole_delay] : sum;
}

template <class Sample, class Tap>
__global__ void __launch_bounds__(threads) filter(const fractional_call<Sample> all, int rounds)
{
    const fractional_call<Sample> call = all.of_stream(blockIdx.z);
    const std::size_t first = std::size_t{blockIdx.x} * blockDim.y * rounds;
    const int left = min(call.count - first, std::size_t(blockDim.y * rounds));
    fine_time time = call.first_time + call.step * (first + threadIdx.y);
    // A warp stays whole, for its shuffles.
    const int behind = threadIdx.y & (warp / blockDim.x - 1);
#pragma unroll 1
    for (int m = threadIdx.y; m - behind < left;
         m += blockDim.y, time += call.step * blockDim.y) {
        const Sample y = output_at<Sample, Tap>(call, m < left ? time : call.first_time);
        if (threadIdx.x == 0 && m < left)
            call.output[first + m] = y;
    }
}

} // namespace fractions
} // namespace

template <class Sample, class Tap>
void filter_fractions_cuda(const fractional_call<Sample>& call, const queue& on)
{
    // Long calls save most of the work on addresses and times by making several outputs a
    // thread.
    const unsigned rows = fractions::threads / call.sharers;
    const int rounds = call.count * call.streams / rows < 4096 ? 1 : 4;
    launch_streams(fractions::filter<Sample, Tap>,
                   {unsigned(ceil_div(call.count, rows * rounds)), {call.sharers, rows}}, on,
                   call, rounds);
}

#define INSTANTIATE(Sample, Tap)                                                               \
    template void filter_fractions_cuda<Sample, Tap>(const fractional_call<Sample>&,           \
                                                     const queue&);
CUDSP_FOR_FRACTIONAL_TYPES(INSTANTIATE)
#undef INSTANTIATE

} // namespace gr::cudsp::dsp
