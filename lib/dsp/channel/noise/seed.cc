// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/seed.h>

#include "dsp/channel/noise/random_stream.h"

#include <pthread.h>

#include <atomic>
#include <cstdlib>

namespace gr::cudsp::dsp
{
namespace
{

/// Launchers start one program many times, and tell each copy its number.
std::uint64_t launcher_root()
{
    std::uint64_t root = 0;
    for (const char* variable :
         {"RANK", "OMPI_COMM_WORLD_RANK", "PMI_RANK", "SLURM_PROCID", "SLURM_ARRAY_TASK_ID"}) {
        const char* rank = std::getenv(variable);
        root = seed_branch(root + 1, rank ? std::strtoull(rank, nullptr, 10) : 0);
    }
    return root;
}

std::uint64_t seed_root = launcher_root();
std::atomic<std::uint64_t> seeds_drawn{0}, forks_made{0};
thread_local std::uint64_t fork_number = 0;

// A child is known by its place among its parent's forks, which unlike its pid repeats.
[[maybe_unused]] const int fork_handlers =
    pthread_atfork([] { fork_number = ++forks_made; }, nullptr,
                   [] { seed_root = seed_branch(~seed_root, fork_number); });

} // namespace

std::int64_t fresh_seed(std::uint64_t worker)
{
    constexpr std::uint64_t least = std::uint64_t{1} << 52;
    return std::int64_t(least +
                        seed_branch(seed_branch(seed_root, worker), ++seeds_drawn) % least);
}

std::int64_t member_seed(std::int64_t seed, std::uint64_t index)
{
    return std::int64_t(seed_branch(seed, index));
}

} // namespace gr::cudsp::dsp
