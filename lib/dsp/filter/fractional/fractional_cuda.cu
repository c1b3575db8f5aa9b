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
__global__ void __launch_bounds__(threads) filter(const fractional_call<Sample> all)
{
    const fractional_call<Sample> call = all.of_stream(blockIdx.z);
    const std::size_t m = std::size_t{blockIdx.x} * blockDim.y + threadIdx.y;
    const auto at = call.place_at(call.first_time + call.step * min(m, call.count - 1));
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
    if (threadIdx.x == 0 && m < call.count)
        call.output[m] = at.is_one_input ? call.x[at.newest - call.whole_delay] : sum;
}

} // namespace fractions
} // namespace

template <class Sample, class Tap>
void filter_fractions_cuda(const fractional_call<Sample>& call, const queue& on)
{
    const unsigned outputs = fractions::threads / call.sharers;
    launch_streams(fractions::filter<Sample, Tap>,
                   {unsigned(ceil_div(call.count, outputs)), {call.sharers, outputs}}, on,
                   call);
}

#define INSTANTIATE(Sample, Tap)                                                               \
    template void filter_fractions_cuda<Sample, Tap>(const fractional_call<Sample>&,           \
                                                     const queue&);
CUDSP_FOR_FRACTIONAL_TYPES(INSTANTIATE)
#undef INSTANTIATE

} // namespace gr::cudsp::dsp
