// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/denormals.h"
#include "core/usable_cores.h"

#include <algorithm>
#include <functional>

/// The process has one pool of worker threads. They start when first needed, and sleep between
/// jobs. They join a job only while fewer threads are at work on all jobs than there are usable
/// cores. The child of a fork gets a pool of its own.
namespace gr::cudsp::dsp
{

/// The multiply-adds that repay waking a thread: about 0.1 ms of them.
constexpr double work_for_a_thread = 4e6;

inline int threads_for_work(double multiply_adds, int most = any_number_of_threads)
{
    return int(std::clamp<double>(multiply_adds / work_for_a_thread, 1, most));
}

/// Of the threads that a read or a copy could use, those that it should. More do not make
/// memory faster, and a quarter of the cores is left to the rest of the flowgraph.
CUDSP_API int threads_for_copying(std::size_t wanted);

/// Says whether this thread has much work of its own, until it says otherwise or ends. Other
/// threads' jobs leave it a core, since a job ends late if one of its workers is put aside.
CUDSP_API void set_thread_busy(bool is_busy);

/// Calls run(begin, end) for ranges that cover 0 to `count`. See parallel_for().
CUDSP_API void share_out(std::size_t count, int threads,
                         const std::function<void(std::size_t, std::size_t)>& run);

/// Calls body(0) to body(count - 1), in any order and with denormals flushed, on up to
/// `threads` threads, the caller's among them. A body may call parallel_for() too. If one
/// throws, the others end at their next interruption_point(), and this throws the same.
template <class Index, class Body>
void parallel_for(Index count, int threads, const Body& body)
{
    const auto run = [&body](std::size_t begin, std::size_t end) {
        const flush_denormals flushed; // each thread has a mode of its own
        for (std::size_t index = begin; index < end; index++)
            body(Index(index));
    };
    if (threads > 1 && count > 1)
        share_out(count, threads, run);
    else
        run(0, count);
}

} // namespace gr::cudsp::dsp
