// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/fair_mutex.h"
#include "transport/calls/gatherer.h"
#include "transport/driver/driven_block.h"

#include <thread>

namespace gr::cudsp::transport
{

/// The one thread that makes the calls of an island's blocks. With a thread for each block,
/// every edge would cost a wake-up, and all threads would queue for CUDA's lock.
///
/// In a round it calls each block that can work, writers before readers. It never waits for a
/// neighbour of the island, so a slow one holds up only the blocks that depend on it.
class driver
{
public:
    /// The blocks share the driver from now on, and it ends when the last of them has left.
    /// \param blocks writers first
    static void start(const dsp::device& where, const std::shared_ptr<island>& home,
                      const std::vector<gr::block_sptr>& blocks);

    driver(const dsp::device& where, const std::shared_ptr<island>& home);
    ~driver();

    const doorbell& bell() const { return d_bell; }
    gpu_rounds& rounds() { return d_rounds; }

    /// Destroys `block`, between two rounds.
    void leave(driven_block* block);

private:
    using clock = gatherer::clock;

    /// What the thread does after a round. With nothing set, it sleeps until the bell rings.
    struct next_step {
        bool is_over = false, goes_on = false;
        shared_event event;
        std::optional<clock::time_point> deadline;
        bool is_deaf = false; ///< to the bell, so that a write costs no wake-up
    };

    void run();
    next_step run_round();
    void call_blocks(bool takes_input, round_notes& notes);
    void settle();
    void wait(const next_step& next);

    dsp::device d_device;
    doorbell d_bell;
    gpu_rounds d_rounds;
    gatherer d_gatherer;
    clock::time_point d_last_listened; ///< a ring that is new came after this
    bool d_has_slow_reader = false;

    dsp::fair_mutex d_mutex; ///< held through a round, for the three lists
    std::vector<std::unique_ptr<driven_block>> d_blocks;
    std::vector<driven_block*> d_called, d_unsettled; ///< in this round; oldest first
    std::thread d_thread;
};

} // namespace gr::cudsp::transport
