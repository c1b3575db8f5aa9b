// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <sched.h>

#include <istream>
#include <string>

namespace gr::cudsp::dsp
{

constexpr int any_number_of_threads = CPU_SETSIZE;

/// What the calling thread may use now.
struct CUDSP_API usable_cores {
    /// Throws std::invalid_argument if CUDSP_THREADS is nonsense.
    usable_cores();

    /// `count`, less the cores that so many other threads need.
    int beside(int busy_threads) const;

    cpu_set_t affinity{};
    int in_affinity;
    int count; ///< within the affinity, the cgroups' quota and CUDSP_THREADS
};

/// The tightest CPU quota of some cgroups and their parents, rounded up to whole cores, or else
/// any_number_of_threads. `cgroups` is as /proc/self/cgroup, and `mount` as /sys/fs/cgroup.
CUDSP_API int cores_in_quota(std::istream& cgroups, const std::string& mount);

} // namespace gr::cudsp::dsp
