// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "radio/chunk.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace gr::cudsp::radio
{

/// Sums since the start, over all antennas.
struct level {
    double energy = 0;
    std::uint64_t samples = 0;
    std::uint64_t clipped = 0; ///< with I or Q past full scale, which is 1
};

/// Long chunks are measured, and then freed, on a thread of its own: both take about as long as
/// the copy on their way in.
class level_meter
{
public:
    level_meter();
    ~level_meter();

    /// For one thread. `sums` must outlive this, and be read only through read(). Of int16, at
    /// most 250 million samples a second are measured: all of a fast cell's would take a core.
    void add(level& sums, chunk samples);

    /// The same, at once and for any thread.
    void measure(level& sums, chunk samples);

    /// Once all that has been added is in it.
    level read(const level& sums);

private:
    void work();

    std::mutex d_mutex;
    std::condition_variable d_changed;
    std::deque<std::pair<level*, chunk>> d_waiting;
    std::chrono::steady_clock::time_point d_int16_resumes;
    bool d_is_closed = false;
    std::thread d_thread;
};

} // namespace gr::cudsp::radio
