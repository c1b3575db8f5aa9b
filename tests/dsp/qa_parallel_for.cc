// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/interruption.h"
#include "core/parallel_for.h"
#include "support/support.h"

#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <thread>

using namespace gr::cudsp;

namespace
{

boost::test_tools::assertion_result has_two_cores(boost::unit_test::test_unit_id)
{
    return dsp::usable_cores().count > 1;
}

/// Calls on_worker() in a worker and on_caller() here, at the same time.
template <class Caller, class Worker>
void side_by_side(const Caller& on_caller, const Worker& on_worker)
{
    std::atomic<int> arrived{0};
    dsp::parallel_for(2, 2, [&, caller = std::this_thread::get_id()](int) {
        for (arrived++; arrived < 2;)
            std::this_thread::yield();
        std::this_thread::get_id() == caller ? on_caller() : on_worker();
    });
}

void work_until_interrupted()
{
    while (true)
        dsp::interruption_point(1000);
}

} // namespace

BOOST_AUTO_TEST_CASE(nested_jobs_of_many_callers_run_each_index_once_and_share_the_workers)
{
    constexpr int callers = 5, outer = 37, inner = 101, rounds = 20;
    std::vector<int> visits(callers * outer * inner);
    std::atomic<int> workers{0};
    thread_local bool is_known = false;
    std::vector<std::thread> threads;
    threads.reserve(callers);
    for (int caller = 0; caller < callers; caller++)
        threads.emplace_back([&, caller] {
            is_known = true;
            for (int round = 0; round < rounds; round++)
                dsp::parallel_for(outer, 100, [&](int i) {
                    workers += !std::exchange(is_known, true);
                    dsp::parallel_for(
                        inner, 3, [&](int k) { visits[(caller * outer + i) * inner + k]++; });
                });
        });
    for (std::thread& thread : threads)
        thread.join();
    BOOST_TEST(visits == std::vector<int>(visits.size(), rounds));
    BOOST_TEST(workers < dsp::usable_cores().count);
}

BOOST_AUTO_TEST_CASE(failures_and_interruptions_end_a_job_on_all_threads,
                     *boost::unit_test::precondition(has_two_cores))
{
    const auto fail = [] { throw std::domain_error("failed"); };
    BOOST_CHECK_THROW(side_by_side([] {}, fail), std::domain_error);
    BOOST_CHECK_THROW(side_by_side(fail, work_until_interrupted), std::domain_error);
    const dsp::interruption_scope scope([] { throw std::range_error("stop"); });
    BOOST_CHECK_THROW(side_by_side([] {}, work_until_interrupted), std::range_error);
}

BOOST_AUTO_TEST_CASE(a_thread_that_is_pinned_to_one_core_works_alone)
{
    std::atomic<int> elsewhere{0};
    std::thread([&] {
        cpu_set_t one{};
        CPU_SET(sched_getcpu(), &one);
        sched_setaffinity(0, sizeof(one), &one);
        dsp::parallel_for(20, 8, [&, caller = std::this_thread::get_id()](int) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            elsewhere += std::this_thread::get_id() != caller;
        });
    }).join();
    BOOST_TEST(elsewhere == 0);
}

BOOST_AUTO_TEST_CASE(busy_threads_are_left_up_to_a_quarter_of_the_cores)
{
    const auto beside = [](int busy, int in_affinity, int limit) {
        dsp::usable_cores cores;
        cores.in_affinity = in_affinity;
        cores.count = limit;
        return cores.beside(busy);
    };
    BOOST_TEST(beside(0, 16, 16) == 16);
    BOOST_TEST(beside(3, 16, 16) == 13);
    BOOST_TEST(beside(9, 16, 16) == 12);
    BOOST_TEST(beside(9, 16, 8) == 8);
    BOOST_TEST(beside(9, 2, 2) == 2);
}

#ifndef __SANITIZE_THREAD__ // which allows no new thread after a fork
BOOST_AUTO_TEST_CASE(the_child_of_a_fork_has_workers_of_its_own,
                     *boost::unit_test::precondition(has_two_cores))
{
    side_by_side([] {}, [] {});
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGALRM, SIG_DFL);
        alarm(60);
        side_by_side([] {}, [] { _exit(7); });
    }
    int status = 0;
    waitpid(child, &status, 0);
    BOOST_TEST((WIFEXITED(status) && WEXITSTATUS(status) == 7));
}
#endif

BOOST_AUTO_TEST_CASE(the_tightest_quota_of_a_cgroup_and_its_parents_counts)
{
    namespace fs = std::filesystem;
    const fs::path mount =
        fs::temp_directory_path() / ("cudsp-cgroups-" + std::to_string(getpid()));
    const auto write = [&](const char* file, const char* text) {
        fs::create_directories((mount / file).parent_path());
        std::ofstream(mount / file) << text << '\n';
    };
    const auto cores = [&](const char* text) {
        std::istringstream cgroups(text);
        return dsp::cores_in_quota(cgroups, mount);
    };
    write("lab/cpu.max", "250000 100000");
    write("lab/job:1/cpu.max", "max 100000");
    write("lab/job:2/cpu.max", "5000 100000");
    BOOST_TEST(cores("0::/lab/job:1\n") == 3);
    BOOST_TEST(cores("0::/lab/job:2\n") == 1);
    BOOST_TEST(cores("0::/\n") == dsp::any_number_of_threads);

    const char* const version_1 = "5:cpuset:/lab\n4:cpu,cpuacct:/docker/abc\n";
    write("cpu/cpu.cfs_period_us", "50000");
    write("cpu/cpu.cfs_quota_us", "-1");
    BOOST_TEST(cores(version_1) == dsp::any_number_of_threads);
    write("cpu/cpu.cfs_quota_us", "200000");
    BOOST_TEST(cores(version_1) == 4);
    fs::remove_all(mount);
}
