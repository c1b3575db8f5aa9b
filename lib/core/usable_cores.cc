// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/usable_cores.h"

#include "core/environment.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <thread>

namespace gr::cudsp::dsp
{
namespace
{

/// With no quota, version 2 of cgroups has "max" and version 1 has -1.
double quota_in(const std::string& folder)
{
    double quota = 0, period = 0;
    if (!(std::ifstream(folder + "/cpu.max") >> quota >> period)) {
        std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
        std::ifstream(folder + "/cpu.cfs_period_us") >> period;
    }
    return quota > 0 && period > 0 ? std::ceil(quota / period) : any_number_of_threads;
}

int limit_of_process()
{
    std::ifstream cgroups("/proc/self/cgroup");
    return std::min(cores_in_quota(cgroups, "/sys/fs/cgroup"),
                    whole_number_in("CUDSP_THREADS", 1, any_number_of_threads)
                        .value_or(any_number_of_threads));
}

} // namespace

int cores_in_quota(std::istream& cgroups, const std::string& mount)
{
    double cores = any_number_of_threads;
    for (std::string id, controllers, path; std::getline(cgroups, id, ':') &&
                                            std::getline(cgroups, controllers, ':') &&
                                            std::getline(cgroups, path);) {
        const bool is_version_1 = (',' + controllers + ',').find(",cpu,") != std::string::npos;
        if (!is_version_1 && !controllers.empty())
            continue;
        // A container may see only the end of the path, as the mount itself.
        const std::string top = is_version_1 ? mount + "/cpu" : mount;
        path += '/';
        for (std::size_t end = path.find('/'); end < path.size(); end = path.find('/', end + 1))
            cores = std::min(cores, quota_in(top + path.substr(0, end)));
    }
    return int(cores);
}

usable_cores::usable_cores()
{
    static const int limit = limit_of_process();
    // It fails on a machine with more cores than the set holds.
    const bool is_known = sched_getaffinity(0, sizeof(affinity), &affinity) == 0;
    in_affinity =
        std::max(1, is_known ? CPU_COUNT(&affinity) : int(std::thread::hardware_concurrency()));
    count = std::min(in_affinity, limit);
}

// They get a quarter at most. Of few cores, one that is left to them would be idle too often.
int usable_cores::beside(int busy_threads) const
{
    return std::min(count, in_affinity - std::min(busy_threads, in_affinity / 4));
}

} // namespace gr::cudsp::dsp
