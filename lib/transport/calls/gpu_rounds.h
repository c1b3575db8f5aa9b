// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "transport/graph/island.h"

#include <array>

namespace gr::cudsp::transport
{

/// The calls that one thread puts on an island's streams, in rounds. A round's calls share one
/// batch of downloads and one event, since either costs about as much as a launch.
class gpu_rounds
{
public:
    using duration = std::chrono::duration<double>;

    /// Work that may take so long gets an event, and the thread runs only one round ahead of
    /// it.
    static constexpr duration long_round{4e-3};

    gpu_rounds(dsp::card& card, std::shared_ptr<island> home);

    /// \param time the longest that the call may keep the GPU busy
    /// \param is_awaited whether somebody needs to know when it is over
    void count_call(duration time, bool is_awaited);

    /// Copies at the end of the round.
    void download_later(const dsp::copy_batch& copies);

    /// Copies behind the kernels so far, and beside those that follow.
    void download_now(const dsp::copy_batch& copies);

    /// Returns an event that stands for the whole round, or null if it needs none.
    shared_event end();

    /// Waits until only a few rounds are queued, so that stop() and setters stay quick.
    void keep_pace();

private:
    struct open_round {
        duration time{};
        bool is_awaited = false, uses_download_stream = false;
        std::size_t download_bytes = 0;
    };

    // Uploads, kernels and downloads of different rounds overlap, and each may end a round.
    static constexpr std::size_t most_queued = 3;

    dsp::card& d_card;
    std::shared_ptr<island> d_island;
    shared_event d_computed;
    std::array<shared_event, most_queued + 1> d_events;
    std::size_t d_next_event = 0;

    open_round d_round;
    dsp::copy_batch d_downloads;
    std::deque<shared_event> d_queued;
    std::size_t d_may_queue = most_queued;
};

} // namespace gr::cudsp::transport
