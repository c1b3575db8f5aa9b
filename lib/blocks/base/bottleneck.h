// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gnuradio/block.h>
#include <gnuradio/buffer_reader.h>

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace gr::cudsp
{

/// Finds the block that sets the pace of those that streams join, stock blocks included.
///
/// Samples pile up before that block, and not behind it. A thread looks at the buffers now and
/// then: every millisecond at first, and four times a second in a long run. All the blocks on a
/// GPU are one stage, since one thread calls them in turn.
///
/// The thread reaches the flowgraph only through its buffers, each under its own mutex.
class bottleneck_watch
{
public:
    /// From start(), once the buffers are in place.
    explicit bottleneck_watch(const std::vector<gr::block_sptr>& blocks);
    ~bottleneck_watch() { stop(); }

    /// Lets go of the buffers. The shares stay.
    void stop();

    /// For each block, the share of the time in which it held the others up. That of a GPU
    /// goes to one of its blocks.
    std::vector<double> shares() const;

private:
    /// From one stage to another.
    struct edge {
        gr::buffer_reader_sptr input;
        std::size_t writer, reader;
    };

    void watch();
    void look(double seconds);

    mutable std::mutex d_mutex;
    std::condition_variable d_stopping;
    bool d_is_stopped = false;
    std::vector<std::size_t> d_stages; ///< for each block, the one that stands for it
    std::map<gr::buffer_sptr, std::vector<edge>> d_edges;
    std::vector<double> d_seconds_of_block;
    double d_seconds = 0;
    std::thread d_thread;
};

} // namespace gr::cudsp
