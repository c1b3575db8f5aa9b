// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/launch.cuh"
#include "device/warp.cuh"
#include "dsp/digital/common/tasks.h"

namespace gr::cudsp::dsp
{

/// As lone_thread.
struct warp_team {
    int lane;

    __device__ bool leads() const { return lane == 0; }

    template <class Body>
    __device__ void share(int count, const Body& body) const
    {
#pragma unroll 4
        for (int i = lane; i < count; i += warp)
            body(i);
        __syncwarp();
    }

    template <class Term>
    __device__ tone_sum sum(int count, const Term& term) const
    {
        tone_sum own{};
        share(count, [&](int i) {
            const tone_sum next = term(i);
            own = {own.tone + next.tone, own.power + next.power};
        });
        return {total_of_lanes(own.tone), total_of_lanes(own.power)};
    }
};

constexpr unsigned task_threads = 128;

/// A GPU starts under two blocks a nanosecond, which would limit light tasks.
constexpr std::int64_t most_task_blocks = 1 << 13;

template <class Task>
__global__ void __launch_bounds__(task_threads)
    do_tasks(const Task task, const task_range range)
{
    const std::int64_t thread = std::int64_t{blockIdx.x} * task_threads + threadIdx.x;
    const std::int64_t first = range.first + (needs_team<Task> ? thread / warp : thread);
    const unsigned stride = gridDim.x * task_threads / (needs_team<Task> ? warp : 1);
    for (std::size_t stream = blockIdx.y; stream < range.streams; stream += gridDim.y)
        for (std::int64_t index = first; index < range.end; index += stride)
            if constexpr (needs_team<Task>)
                task(warp_team{int(threadIdx.x % warp)}, stream, index);
            else
                task(stream, index);
}

template <class Task>
void run_tasks_cuda(const Task& task, const task_range& range, const queue& on)
{
    const std::int64_t threads = (range.end - range.first) * (needs_team<Task> ? warp : 1);
    const dim3 grid(std::min(ceil_div(threads, task_threads), most_task_blocks),
                    std::min(range.streams, most_grid_rows));
    launch(do_tasks<Task>, {grid, task_threads}, on, task, range);
}

#define CUDSP_TASK_ON_GPU(...)                                                                 \
    template void run_tasks_cuda(const __VA_ARGS__&, const task_range&, const queue&);

} // namespace gr::cudsp::dsp
