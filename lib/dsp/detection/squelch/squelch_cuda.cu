// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "dsp/detection/squelch/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{
namespace muting
{

constexpr unsigned walkers = 64, threads = 256, batch = 8;

/// There are few threads, so each loads a long batch while it works on the one before. Only a
/// batch in which its envelope moves is taken sample by sample.
template <class T>
__global__ void __launch_bounds__(walkers) walk_streams(const walk_job<T> job)
{
    constexpr int ahead = 32;
    const std::size_t stream = std::size_t{blockIdx.x} * walkers + threadIdx.x;
    if (stream >= job.streams)
        return;
    const auto own = job.of_stream(stream);
    const std::size_t stride = job.input_strides.item;
    precise<float> power = *own.states;
    envelope state = job.ramp.length ? job.envelopes[stream] : envelope{};
    T next[ahead] = {};
#pragma unroll
    for (int k = 0; k < ahead; k++)
        if (k < job.items)
            next[k] = own.input[k * stride];
    for (std::size_t first = 0; first < job.items; first += ahead) {
        const int left = min(job.items - first, std::size_t{2 * ahead});
        const T* input = own.input + first * stride;
        T* output = own.output + first * stride;
        T x[ahead];
#pragma unroll
        for (int k = 0; k < ahead; k++) {
            x[k] = next[k];
            if (ahead + k < left)
                next[k] = input[(ahead + k) * stride];
        }
        std::uint32_t above = 0;
#pragma unroll
        for (int k = 0; k < ahead; k++) {
            const precise<float> after = job.rule.step_of(x[k]).apply(power);
            power = k < left ? after : power;
            above |= std::uint32_t(job.rule.is_open(power)) << k;
        }
        if (!job.ramp.length || (state.phase == envelope::open && !~above) ||
            (state.phase == envelope::closed && !above)) {
#pragma unroll
            for (int k = 0; k < ahead; k++)
                if (k < left)
                    output[k * stride] = above >> k & 1 ? x[k] : T{};
        } else {
#pragma unroll 4
            for (int k = 0; k < min(left, ahead); k++)
                output[k * stride] = job.fade(input[k * stride], above >> k & 1, state);
        }
    }
    *own.states = double(power);
    if (job.ramp.length)
        job.envelopes[stream] = state;
}

/// The last run from `low` to `high` that starts no later than `output`.
__device__ inline unsigned run_of(const placed_run* runs, unsigned low, unsigned high,
                                  std::size_t output)
{
    while (low < high) {
        const unsigned middle = high - (high - low) / 2;
        if (runs[middle].output <= output)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

template <class T>
__global__ void __launch_bounds__(threads) apply_runs(const runs_job<T> job)
{
    const std::size_t first = std::size_t{blockIdx.x} * threads * batch;
    const std::size_t last = min(first + threads * batch, job.count) - 1;
    const unsigned low = run_of(job.runs, 0, job.nruns - 1, first);
    const placed_run only = job.runs[low];
    if (only.output + only.count > last && only.slope == 0) {
        const bool is_read = only.first_level != ramp_shape::muted;
        T x[batch];
#pragma unroll
        for (unsigned k = 0; k < batch; k++) {
            const std::size_t i = min(first + k * threads + threadIdx.x, last);
            x[k] = is_read ? job.input[(i - only.output + only.input) * job.stride] : T{};
        }
#pragma unroll
        for (unsigned k = 0; k < batch; k++)
            if (const std::size_t i = first + k * threads + threadIdx.x; i <= last)
                job.output[i * job.stride] = job.ramp.apply(x[k], only.first_level);
        return;
    }
    const unsigned high = run_of(job.runs, low, job.nruns - 1, last);
    for (std::size_t i = first + threadIdx.x; i <= last; i += threads) {
        const placed_run& run = job.runs[run_of(job.runs, low, high, i)];
        job.output[i * job.stride] = job.sample(run, i - run.output);
    }
}

} // namespace muting
} // namespace

template <class T>
void walk_cuda(const walk_job<T>& job, const queue& on)
{
    launch(muting::walk_streams<T>,
           {unsigned(ceil_div(job.streams, muting::walkers)), muting::walkers}, on, job);
}

template <class T>
void apply_runs_cuda(const runs_job<T>& job, const queue& on)
{
    launch(muting::apply_runs<T>,
           {unsigned(ceil_div(job.count, muting::threads * muting::batch)), muting::threads},
           on, job);
}

template void walk_cuda(const walk_job<float>&, const queue&);
template void walk_cuda(const walk_job<cf32>&, const queue&);
template void apply_runs_cuda(const runs_job<float>&, const queue&);
template void apply_runs_cuda(const runs_job<cf32>&, const queue&);

} // namespace gr::cudsp::dsp
