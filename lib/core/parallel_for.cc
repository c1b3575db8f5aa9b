// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/parallel_for.h"

#include "core/interruption.h"

#include <pthread.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <utility>
#include <vector>

namespace gr::cudsp::dsp
{
namespace
{

struct shared_job {
    const std::function<void(std::size_t, std::size_t)>& run;
    const std::size_t count;
    const usable_cores cores;
    const int threads;

    std::atomic<std::size_t> next{0};
    std::atomic<bool> is_abandoned{false};
    std::atomic<bool> has_interruption_points{false}; ///< as a worker has found

    // These change under the pool's lock.
    int vacancies = threads - 1;
    std::atomic<int> workers{0};
    std::condition_variable is_done{};
    std::exception_ptr failure{};

    /// The ranges shrink, so that the threads end together.
    void take_ranges()
    {
        for (std::size_t begin = next; begin < count && !is_abandoned;) {
            const std::size_t end = begin + 1 + (count - begin) / 4 / threads;
            if (!next.compare_exchange_weak(begin, end))
                continue;
            run(begin, end);
            begin = next;
        }
    }
};

/// The outermost job that this thread is at work on.
thread_local shared_job* present_job = nullptr;

void leave_if_abandoned()
{
    present_job->has_interruption_points = true;
    if (present_job->is_abandoned)
        throw std::runtime_error("the job was abandoned");
}

/// How many threads are busy, and this thread's share of that count.
std::atomic<int> busy_threads{0};

thread_local struct busy_mark {
    int count = 0;
    ~busy_mark() { busy_threads -= count; }
} own_mark;

class worker_pool
{
public:
    /// The caller's part in a job. At its end no worker is left in the job.
    class posting
    {
    public:
        posting(worker_pool& pool, shared_job& job) : d_pool(pool), d_job(job)
        {
            std::unique_lock lock(pool.d_mutex);
            pool.d_jobs.push_back(&job);
            if (!present_job) {
                present_job = &job;
                pool.d_at_work++;
            }
            pool.fill_vacancies(lock);
        }

        ~posting()
        {
            d_job.is_abandoned = true;
            std::unique_lock lock(d_pool.d_mutex);
            d_pool.d_jobs.erase(std::find(d_pool.d_jobs.begin(), d_pool.d_jobs.end(), &d_job));
            d_job.is_done.wait(lock, [&] { return d_job.workers == 0; });
            if (present_job == &d_job) {
                present_job = nullptr;
                d_pool.d_at_work--;
                d_pool.fill_vacancies(lock);
            }
        }

        posting(const posting&) = delete;
        posting& operator=(const posting&) = delete;

        /// The workers are mostly in their last short range, and done before this thread could
        /// sleep and wake. A long wait can be interrupted, if the job itself can.
        void wait_for_workers()
        {
            using namespace std::chrono;
            const auto end = steady_clock::now() + microseconds(50);
            while (d_job.workers && steady_clock::now() < end)
                continue;
            while (!is_done_within(milliseconds(5)))
                if (d_job.has_interruption_points)
                    interruption_point(SIZE_MAX / 2);
        }

    private:
        bool is_done_within(std::chrono::milliseconds time)
        {
            std::unique_lock lock(d_pool.d_mutex);
            d_job.vacancies = 0;
            return d_job.is_done.wait_for(lock, time, [&] { return d_job.workers == 0; });
        }

        worker_pool& d_pool;
        shared_job& d_job;
    };

private:
    int places_in(const shared_job& job) const
    {
        const bool is_open = job.next < job.count && !job.is_abandoned;
        return is_open ? std::min(job.vacancies, job.cores.count - d_at_work) : 0;
    }

    /// It unlocks, so that those who wake need not wait for the lock.
    void fill_vacancies(std::unique_lock<std::mutex>& lock)
    {
        int wanted = 0;
        for (const shared_job* job : d_jobs)
            wanted +=
                std::max(0, std::min(places_in(*job), job->cores.count - d_at_work - wanted));
        try {
            for (; d_idle < wanted; d_idle++)
                std::thread(&worker_pool::serve, this).detach();
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch)
            // The system allows no more threads. Callers do what no worker takes.
        }
        const bool wakes_all = wanted >= d_idle;
        lock.unlock();
        if (wakes_all)
            d_has_work.notify_all();
        for (int woken = 0; woken < wanted && !wakes_all; woken++)
            d_has_work.notify_one();
    }

    [[noreturn]] void serve()
    {
        pthread_setname_np(pthread_self(), "cudsp worker");
        const interruption_scope scope(leave_if_abandoned);
        cpu_set_t affinity{};
        std::unique_lock lock(d_mutex);
        while (true) {
            const auto open = std::find_if(d_jobs.begin(), d_jobs.end(), [&](shared_job* job) {
                return places_in(*job) > 0;
            });
            if (open == d_jobs.end())
                d_has_work.wait(lock);
            else
                help_with(**open, affinity, lock);
        }
    }

    void help_with(shared_job& job, cpu_set_t& affinity, std::unique_lock<std::mutex>& lock)
    {
        job.vacancies--, job.workers++, d_idle--, d_at_work++;
        lock.unlock();
        present_job = &job;
        if (!CPU_EQUAL(&affinity, &job.cores.affinity)) {
            affinity = job.cores.affinity;
            sched_setaffinity(0, sizeof(affinity), &affinity);
        }
        try {
            job.take_ranges();
            lock.lock();
        } catch (...) {
            lock.lock();
            if (!job.is_abandoned.exchange(true))
                job.failure = std::current_exception();
        }
        d_idle++, d_at_work--;
        if (--job.workers == 0)
            job.is_done.notify_one();
    }

    std::mutex d_mutex;
    std::condition_variable d_has_work;
    std::vector<shared_job*> d_jobs;
    int d_idle = 0, d_at_work = 0; ///< callers are at work too
};

/// It is never destroyed, since blocks may still run while the process exits. The child of a
/// fork has none of its threads and may find it locked, so the child builds a new one over it.
alignas(worker_pool) std::byte pool_memory[sizeof(worker_pool)];

worker_pool* const the_pool = [] {
    pthread_atfork(nullptr, nullptr, [] {
        new (pool_memory) worker_pool;
        busy_threads = own_mark.count;
    });
    return new (pool_memory) worker_pool;
}();

} // namespace

int threads_for_copying(std::size_t wanted)
{
    const int cores = wanted > 1 ? usable_cores().count : 1;
    return int(std::min<std::size_t>(wanted, std::min(12, cores - cores / 4)));
}

void set_thread_busy(bool is_busy)
{
    if (own_mark.count != int(is_busy))
        busy_threads += int(is_busy) - std::exchange(own_mark.count, int(is_busy));
}

void share_out(std::size_t count, int threads,
               const std::function<void(std::size_t, std::size_t)>& run)
{
    const usable_cores cores;
    threads = std::min(threads, cores.beside(busy_threads - own_mark.count));
    threads = int(std::min<std::size_t>(threads, count));
    if (threads <= 1)
        return run(0, count);
    shared_job job{run, count, cores, threads};
    worker_pool::posting posted(*the_pool, job);
    job.take_ranges();
    posted.wait_for_workers();
    if (job.failure)
        std::rethrow_exception(job.failure);
}

} // namespace gr::cudsp::dsp
