// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace gr::cudsp::io
{

/// Threads that share out the pieces of a large read or copy: one core moves only some
/// 5 GB/s. They start when first needed. Unlike OpenMP's, they do not spin between jobs.
class CUDSP_API worker_pool
{
public:
    ~worker_pool();

    /// Calls body(0) to body(pieces - 1) on up to `threads` threads, the caller's among them.
    /// It throws what one of the calls threw.
    void run(std::size_t pieces, std::size_t threads,
             const std::function<void(std::size_t)>& body);

private:
    void serve();
    void take_pieces(std::unique_lock<std::mutex>& lock);

    std::mutex d_mutex;
    std::condition_variable d_has_work, d_is_done;
    std::vector<std::thread> d_workers;
    const std::function<void(std::size_t)>* d_body = nullptr;
    std::size_t d_pieces = 0, d_taken = 0, d_finished = 0;
    std::size_t d_vacancies = 0; ///< how many more workers may join this job
    std::exception_ptr d_failure;
    bool d_is_closed = false;
};

} // namespace gr::cudsp::io
