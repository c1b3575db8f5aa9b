// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gnuradio/block.h>

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace gr::cudsp
{

/// Finds the block that sets the pace of those that streams join, stock blocks included.
///
/// Samples pile up before that block, and not behind it. A thread looks at the buffers now and
/// then: every millisecond at first, and four times a second in a long run.
class bottleneck_watch
{
public:
    /// From start(), once the buffers are in place.
    explicit bottleneck_watch(std::vector<gr::block_sptr> blocks);
    ~bottleneck_watch() { stop(); }

    /// Lets go of the blocks. The shares stay.
    void stop();

    /// For each block, the share of the time in which it held the others up.
    std::vector<double> shares() const;

private:
    void watch();
    void look(double seconds);

    mutable std::mutex d_mutex;
    std::condition_variable d_stopping;
    std::vector<gr::block_sptr> d_blocks; ///< empty once it has stopped
    std::vector<double> d_seconds_of_block;
    double d_seconds = 0;
    std::thread d_thread;
};

} // namespace gr::cudsp
