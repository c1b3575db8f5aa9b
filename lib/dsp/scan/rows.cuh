// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/scan/tiles.cuh"

/// A scan of many rows. A block walks along one, so no block waits for another.
namespace gr::cudsp::dsp::row_scan
{

using tile_scan::threads, tile_scan::warps;

/// A sample's place in shared memory, where its output replaces it.
template <class Rule>
union slot {
    typename Rule::input x;
    typename Rule::output y;
};

/// \param run the samples of a thread at a time; odd, so that neighbours use different banks
template <class Rule>
__global__ void __launch_bounds__(threads) scan_rows(const scan_job<Rule> all, int run)
{
    using step = typename Rule::step;
    const scan_job<Rule> job = all.of_stream(blockIdx.z);
    auto* slots = dynamic_shared<slot<Rule>>();
    const int stretch = blockDim.x * run, own_first = threadIdx.x * run;
    auto* of_warps = reinterpret_cast<step*>(slots + stretch);
    auto* carried = reinterpret_cast<typename Rule::state*>(of_warps + warps);
    typename Rule::state start = *job.states;
    for (std::size_t first = 0; first < job.items; first += stretch) {
        const int count = min(job.items - first, std::size_t(stretch));
        const int own_end = min(own_first + run, count);
#pragma unroll 4
        for (int i = threadIdx.x; i < count; i += blockDim.x)
            __pipeline_memcpy_async(&slots[i].x, job.input + first + i, sizeof(slots->x));
        __pipeline_commit();
        walk<Rule> own_run(job, first + own_first);
        __pipeline_wait_prior(0);
        __syncthreads();

        step own;
        if (own_first < count)
            own = own_run.join(own_end - own_first,
                               [&](int k) { return slots[own_first + k].x; });
        auto state = tile_scan::join_earlier_threads(own, of_warps).apply(start);
#pragma unroll 4
        for (int i = own_first; i < own_end; i++)
            slots[i].y = own_run.next(state, slots[i].x);
        if (own_first < count && own_end == count)
            *carried = state;
        __syncthreads();
        start = *carried;
#pragma unroll 4
        for (int i = threadIdx.x; i < count; i += blockDim.x)
            job.output[first + i] = slots[i].y;
    }
    if (threadIdx.x == 0)
        *job.states = static_cast<typename Rule::kept>(start);
}

template <class Rule>
void enqueue(const scan_job<Rule>& job, scratch* levels, const queue& on)
{
    // A few long rows are shared between many blocks.
    if (job.streams == 1 || (job.items > tile_scan::tile<Rule, true>::items &&
                             job.streams < 4UL * shape_of(on.where).multiprocessors))
        return tile_scan::enqueue<false>(job, levels, on);
    constexpr std::size_t longest_run = 96 / sizeof(slot<Rule>) | 1;
    const std::size_t stretch = ceil_div(job.items, ceil_div(job.items, threads * longest_run));
    const unsigned block = round_up(ceil_div(stretch, longest_run), warp);
    const int run = ceil_div(stretch, block) | 1;
    launch_streams(scan_rows<Rule>,
                   {1, block,
                    block * run * sizeof(slot<Rule>) + warps * sizeof(typename Rule::step) +
                        sizeof(typename Rule::state)},
                   on, job, run);
}

} // namespace gr::cudsp::dsp::row_scan
