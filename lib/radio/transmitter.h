// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "radio/level_meter.h"
#include "radio/plan.h"
#include "radio/sockets.h"

namespace gr::cudsp::radio
{

/// What a radio has sent, by stream time, until all its receivers have had it. Where it has
/// sent nothing there is silence.
class transmitter
{
public:
    transmitter(const radio_plan& plan, const context& shared);

    std::deque<request_socket> sockets;
    level sums;

    std::size_t antennas() const { return d_lanes.size(); }

    /// Whether more is to come, which its receivers must wait for.
    bool is_sending() const { return d_is_sending; }
    bool is_file() const { return bool(d_source); }

    /// The end of what all antennas have sent, and of what any has.
    std::uint64_t available() const;
    std::uint64_t tail() const;

    /// Its next sample will be this one.
    void start_at(std::uint64_t sample);
    void stop() { d_is_sending = false; }

    void take_replies();

    /// Asks for samples before `end`, unless its receivers are far behind.
    void ask(std::uint64_t end);
    void read_file(std::uint64_t end);

    /// To rows.antennas of `rows`, which must be its own number.
    void copy(std::uint64_t first, const antenna_rows& rows) const;
    void forget_before(std::uint64_t sample, level_meter& meter);

private:
    struct placed_chunk : chunk {
        std::uint64_t end;
    };
    struct lane {
        std::deque<placed_chunk> chunks;
        std::uint64_t end = 0;

        void append(const chunk& samples) { chunks.push_back({samples, end += samples.count}); }
    };

    bool has_room() const;

    std::function<std::size_t(const antenna_rows&)> d_source;
    std::vector<lane> d_lanes;
    std::uint64_t d_oldest_needed = 0;
    bool d_is_sending;
};

} // namespace gr::cudsp::radio
