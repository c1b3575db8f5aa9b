// SPDX-License-Identifier: GPL-3.0-or-later
#include "io/worker_pool.h"

#include <sched.h>

#include <algorithm>
#include <utility>

namespace gr::cudsp::io
{
namespace
{

/// A quarter of the cores is left to the rest of the flowgraph.
std::size_t most_threads()
{
    cpu_set_t cores;
    const int count = sched_getaffinity(0, sizeof(cores), &cores) ? 1 : CPU_COUNT(&cores);
    return std::min(12, count - count / 4);
}

} // namespace

worker_pool::~worker_pool()
{
    std::unique_lock lock(d_mutex);
    d_is_closed = true;
    lock.unlock();
    d_has_work.notify_all();
    for (std::thread& worker : d_workers)
        worker.join();
}

void worker_pool::run(std::size_t pieces, std::size_t threads,
                      const std::function<void(std::size_t)>& body)
{
    const std::size_t helpers = threads > 1 ? std::min(threads, most_threads()) - 1 : 0;
    std::unique_lock lock(d_mutex);
    while (d_workers.size() < helpers)
        d_workers.emplace_back(&worker_pool::serve, this);
    d_body = &body;
    d_pieces = pieces;
    d_taken = d_finished = 0;
    d_vacancies = helpers;
    if (helpers)
        d_has_work.notify_all();
    take_pieces(lock);
    d_vacancies = 0;
    d_is_done.wait(lock, [&] { return d_finished == d_pieces; });
    if (d_failure)
        std::rethrow_exception(std::exchange(d_failure, nullptr));
}

void worker_pool::serve()
{
    std::unique_lock lock(d_mutex);
    while (true) {
        d_has_work.wait(lock, [&] { return d_vacancies || d_is_closed; });
        if (d_is_closed)
            return;
        d_vacancies--;
        take_pieces(lock);
    }
}

void worker_pool::take_pieces(std::unique_lock<std::mutex>& lock)
{
    while (d_taken < d_pieces) {
        const std::size_t piece = d_taken++;
        lock.unlock();
        try {
            (*d_body)(piece);
            lock.lock();
        } catch (const std::exception&) {
            lock.lock();
            d_failure = std::current_exception();
        }
        if (++d_finished == d_pieces)
            d_is_done.notify_one();
    }
}

} // namespace gr::cudsp::io
