// SPDX-License-Identifier: GPL-3.0-or-later
#include "io/header_keeper.h"

namespace gr::cudsp::io
{
namespace
{

constexpr std::chrono::milliseconds gathering{20}, longest_lag_wait{100};
constexpr std::uint64_t most_lag = 1 << 18;

/// In case the thread that waits for the flowgraph holds the GIL, which the keeper needs.
constexpr std::chrono::seconds longest_pause{30};

} // namespace

std::optional<header_keeper::news> header_keeper::next()
{
    std::unique_lock lock(d_mutex);
    d_done = d_given;
    d_changed.notify_all();
    d_changed.wait(lock, [&] { return d_now != d_done || d_is_closed; });
    d_changed.wait_for(lock, gathering, [&] { return d_is_urgent || d_is_closed; });
    d_is_urgent = false;
    return d_is_closed ? std::nullopt : std::optional(d_given = d_now);
}

void header_keeper::note_length(std::uint64_t length)
{
    const std::lock_guard lock(d_mutex);
    if (!(d_now != d_done)) // else the keeper is awake, or gathering
        d_changed.notify_all();
    d_now.length = length;
}

void header_keeper::limit_lag(std::uint64_t count)
{
    std::unique_lock lock(d_mutex);
    if (d_now != d_done && d_now.length + count - d_done.length > most_lag)
        wait_for_keeper(lock, longest_lag_wait);
}

void header_keeper::pause()
{
    std::unique_lock lock(d_mutex);
    d_now.pauses++;
    wait_for_keeper(lock, longest_pause);
}

void header_keeper::wait_for_keeper(std::unique_lock<std::mutex>& lock,
                                    std::chrono::milliseconds most)
{
    d_is_urgent = true;
    d_changed.notify_all();
    d_changed.wait_for(lock, most, [&] { return !(d_now != d_done) || d_is_closed; });
}

void header_keeper::close()
{
    const std::lock_guard lock(d_mutex);
    d_is_closed = true;
    d_changed.notify_all();
}

} // namespace gr::cudsp::io
