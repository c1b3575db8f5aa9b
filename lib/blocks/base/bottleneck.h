// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gnuradio/block.h>

#include <condition_variable>
#include <mutex>
#include <thread>
#include <unordered_map>
#include <vector>

namespace gr::cudsp
{

/// Finds the block that sets the pace of those that streams join, stock blocks included.
///
/// Samples pile up before that block, and not behind it. A thread looks at the buffers now and
/// then: every millisecond at first, and four times a second in a long run. All the blocks on a
/// GPU are one stage, since one thread calls them in turn.
class bottleneck_watch
{
public:
    /// From start(), once the buffers are in place.
    explicit bottleneck_watch(std::vector<gr::block_sptr> blocks);
    ~bottleneck_watch() { stop(); }

    /// Lets go of the blocks. The shares stay.
    void stop();

    /// For each block, the share of the time in which it held the others up. That of a GPU
    /// goes to one of its blocks.
    std::vector<double> shares() const;

private:
    void watch();
    void look(double seconds);

    mutable std::mutex d_mutex;
    std::condition_variable d_stopping;
    std::vector<gr::block_sptr> d_blocks; ///< empty once it has stopped
    std::vector<std::size_t> d_stages;    ///< for each block, the one that stands for it
    std::unordered_map<const gr::block*, std::size_t> d_stage_of_block;
    std::vector<double> d_seconds_of_block;
    double d_seconds = 0;
    std::thread d_thread;
};

} // namespace gr::cudsp
