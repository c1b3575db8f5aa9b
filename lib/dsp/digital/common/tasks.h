// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/complex.h>

#include "core/vectorised.h"
#include "device/queue.h"
#include "device/runtime.h"

#include <cstdint>

/**
 * Work that is written once for both devices. A task is a struct that makes one numbered item
 * of one stream, and does not depend on the other items:
 *
 * - operator()(stream, index) gets a GPU thread;
 * - operator()(team, stream, index) gets a warp, which shares loops through the team.
 *
 * A task may add on_cpu(stream, first, end), for a faster loop over many items.
 */
namespace gr::cudsp::dsp
{

/// Items `first` to `end` - 1 of each stream.
struct task_range {
    std::int64_t first, end;
    std::size_t streams = 1;
};

/// What a team adds up.
struct tone_sum {
    cf32 tone;
    float power;
};

/// The team of a CPU. tasks.cuh has that of a GPU.
struct lone_thread {
    bool leads() const { return true; }

    /// Calls body(0) to body(count - 1). All members then see what was written.
    template <class Body>
    void share(int count, const Body& body) const
    {
#pragma omp simd
        for (int i = 0; i < count; i++)
            body(i);
    }

    template <class Term>
    tone_sum sum(int count, const Term& term) const
    {
        float re = 0, im = 0, power = 0;
#pragma omp simd reduction(+ : re, im, power)
        for (int i = 0; i < count; i++)
            add(term(i), re, im, power);
        return {{re, im}, power};
    }

private:
    // A struct that is declared in the loop itself would keep it from being vectorised.
    static void add(tone_sum term, float& re, float& im, float& power)
    {
        re += term.tone.re, im += term.tone.im, power += term.power;
    }
};

/// Part by part, which the compiler can vectorise.
CUDSP_HOST_DEVICE inline void store_parts(cf32& to, cf32 value)
{
#ifdef __CUDA_ARCH__
    to = value;
#else
    to.re = value.re, to.im = value.im;
#endif
}

template <class Task>
constexpr bool needs_team = !std::is_invocable_v<Task, std::size_t, std::int64_t>;

template <class Task, class = void>
constexpr bool has_cpu_loop = false;
template <class Task>
constexpr bool has_cpu_loop<Task, std::void_t<decltype(&Task::on_cpu)>> = true;

template <class Task>
void run_tasks_cpu(const Task& given, const task_range& range, const queue&)
{
    vectorised([&] {
        const Task task = given; // which no store can change
        const auto [first, end, streams] = range;
        for (std::size_t stream = 0; stream < streams; stream++) {
            if constexpr (has_cpu_loop<Task>) {
                task.on_cpu(stream, first, end);
            } else {
                for (std::int64_t index = first; index < end; index++)
                    if constexpr (needs_team<Task>)
                        task(lone_thread{}, stream, index);
                    else
                        task(stream, index);
            }
        }
    });
}

/// A .cu file names each task in CUDSP_TASK_ON_GPU.
template <class Task>
void run_tasks_cuda(const Task& task, const task_range& range, const queue& on);

template <class Task>
void run_tasks(const Task& task, const task_range& range, const queue& on)
{
    if (range.end > range.first)
        CUDSP_KERNEL(on.where, run_tasks, <Task>)(task, range, on);
}

/// A row of samples for each stream.
template <class T>
struct sample_rows {
    T* first;
    std::size_t pitch;

    CUDSP_HOST_DEVICE T* operator[](std::size_t stream) const { return first + stream * pitch; }
};

} // namespace gr::cudsp::dsp
