// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "dsp/filter/iir/feedback.h"

namespace gr::cudsp::dsp
{
namespace
{
namespace feeding_forward
{

constexpr unsigned threads = 128, outputs_each = 4;

template <class Sample, class Tap>
__global__ void __launch_bounds__(threads) sum_inputs(const feedforward<Sample, Tap> all)
{
    const feedforward<Sample, Tap> job = all.of_stream(blockIdx.z);
    const std::int64_t first = std::int64_t{blockIdx.x} * threads * outputs_each + threadIdx.x,
                       last = job.count - 1;
    iir_sum<Sample, Tap> sums[outputs_each] = {};
    for (int k = 0; k < job.length; k++)
#pragma unroll
        for (unsigned i = 0; i < outputs_each; i++)
            sums[i] = plus_product(sums[i], job.taps[k],
                                   as_sum<Tap>(job.x[min(first + i * threads, last) - k]));
#pragma unroll
    for (unsigned i = 0; i < outputs_each && first + i * threads <= last; i++) {
        if (job.sums)
            job.sums[first + i * threads] = settled(sums[i]);
        else
            job.output[first + i * threads] = narrow(settled(sums[i]));
    }
}

} // namespace feeding_forward
} // namespace

template <class Sample, class Tap>
void feed_forward_cuda(const feedforward<Sample, Tap>& job, const queue& on)
{
    using namespace feeding_forward;
    constexpr unsigned block = feeding_forward::threads;
    launch_streams(sum_inputs<Sample, Tap>,
                   {unsigned(ceil_div(job.count, block * outputs_each)), block}, on, job);
}

#define INSTANTIATE(Sample, Tap)                                                               \
    template void feed_forward_cuda(const feedforward<Sample, Tap>&, const queue&);
CUDSP_FOR_IIR_TYPES(INSTANTIATE)
#undef INSTANTIATE

} // namespace gr::cudsp::dsp
