// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "radio/peer.h"
#include "radio/pinned_pool.h"
#include "radio/plan.h"
#include "radio/rfsim/layout.h"
#include "radio/rfsim/tcp.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace gr::cudsp::radio
{

/**
 * The TCP connection of an rfsimulator radio, again after each of its restarts.
 *
 * One thread connects or accepts, and reads into pinned memory. Another writes. Each takes a
 * core at 2 GB/s, and a radio that is stuck in a write never waits for our write. The public
 * methods are for the emulator's thread, and count samples by the stamps on the wire.
 */
class rfsim_connection final : public peer
{
public:
    /// Some samples of a block, from this antenna on.
    struct arrival {
        std::size_t antenna;
        std::uint64_t stamp;
        chunk samples;
    };

    /// \param usual_layout for a client with none of its own, which waits while this is 0
    rfsim_connection(const radio_plan& plan, const std::atomic<char>& usual_layout,
                     clock::duration awake_for, const dsp::device& where);
    ~rfsim_connection() override;

    /// These two hold while it is connected. The second is where a server's blocks start.
    block_layout layout() const { return d_layout; }
    std::uint64_t first_stamp() const { return d_first_stamp; }

    /// Begins a visit. What the radio stamps earlier is dropped.
    void start_at(std::uint64_t stamp);

    /// No block is begun once the radio has sent up to `stamp`.
    void read_until(std::uint64_t stamp);

    std::vector<arrival> take_arrivals() { return std::exchange(d_collected, {}); }
    void discard() override { d_collected.clear(); }

    /// One block, in the order of layout().
    void write(std::uint64_t stamp, const chunk& samples);
    std::uint64_t backlog() const { return d_backlog; }
    std::uint64_t written() const { return d_written; }

    /// The emulator is woken when the backlog falls below this, or to nothing.
    static constexpr std::uint64_t full_backlog = 1 << 18;

private:
    enum class phase { absent, connected, started, ended };
    struct ended_connection {
    };

    void take_news() override;
    int connection() override { return d_is_connected ? d_socket : -1; }
    void look_around() override;

    // The reading thread's:
    void serve_visits();
    owned_descriptor meet();
    void visit();
    block_layout detect_layout();
    void read_greeting();
    std::size_t receive(void* to, std::size_t most, int flags);
    block_header read_header();
    void read_samples(std::size_t antenna, std::size_t antennas, const block_header& header,
                      std::uint64_t first_wanted);

    void write_blocks();
    void ring() const;

    /// Waits, at most so long, until `is_done` or the destructor has begun. False after that.
    template <class Test>
    bool await(Test is_done, clock::duration longest = std::chrono::hours(1 << 20));

    const rfsim_plan d_plan;
    const host_and_port d_address;
    const std::size_t d_num_tx, d_num_rx;
    const std::atomic<char>& d_usual_layout;
    const clock::duration d_awake_for;
    const owned_descriptor d_listener, d_bell;
    pinned_pool d_pool;

    // Set by the reading thread before the phase is `connected`.
    int d_socket = -1;
    block_layout d_layout{};
    std::uint64_t d_first_stamp = 0;

    std::mutex d_mutex;
    std::condition_variable d_reader_news, d_writer_news;
    phase d_phase = phase::absent;
    bool d_is_closing = false, d_is_writable = false;
    std::string d_failure;
    std::uint64_t d_start = 0, d_read_until = 0;
    std::vector<arrival> d_arrivals;
    std::deque<std::pair<std::uint64_t, chunk>> d_unwritten;
    std::atomic<std::uint64_t> d_backlog{0}, d_written{0};

    // The emulator's thread's:
    std::vector<arrival> d_collected;
    int d_checks_with_caller = 0;

    std::thread d_reader;
};

} // namespace gr::cudsp::radio
