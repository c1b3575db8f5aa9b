// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "radio/receiver.h"

namespace gr::cudsp::radio
{

/// Longer than ZeroMQ takes to connect, with its default of a try every 0.1 to 0.2 s.
constexpr std::chrono::milliseconds patience(500);

/// One radio, and whether it is there. Both directions of a visit start at one stream time, and
/// the visit ends when any of its connections does.
class station
{
public:
    station(const radio_plan& plan, std::shared_ptr<inlet> source, bool is_always_present);

    const std::string name;
    transmitter sent;
    std::optional<receiver> heard;
    std::vector<std::pair<const receiver*, const feed*>> receivers; ///< of `sent`

    std::vector<peer*> peers() const;

    /// Takes in what its connections have learnt, and returns what is worth telling.
    std::vector<std::string> follow_peers(clock::time_point now);

    /// What was wrong with its samples, once.
    std::string take_fault();

    bool is_present() const { return d_origin.has_value(); }
    bool is_live() const { return !sent.peers.empty() || listens_live(); }
    bool is_whole() const; ///< present in all its directions
    bool has_connection() const { return d_seen_since.has_value(); }

    /// More samples than a radio reads at once.
    std::uint64_t longest_read() const { return std::ceil(0.02 * sent.time.sample_rate); }

    /// For when the stream has long stood. A ZeroMQ base station sends ahead only once it has
    /// heard its first read, and an rfsimulator terminal sends only what it has read. So at the
    /// start of a visit each may wait for the other. This then counts the terminal as silent
    /// for longest_read(), and returns true.
    bool give_way_to(const station& other);

    /// "absent", "connecting", "failed", "running", or for a file "ended".
    std::string state() const;

private:
    bool listens_live() const { return heard && heard->out; }
    bool can_send() const;
    bool can_hear() const;
    bool has_failed() const;
    void leave();
    void join();
    void admit_late_direction();

    bool d_is_always_present, d_was_connected = false;
    std::optional<std::uint64_t> d_origin;
    std::optional<clock::time_point> d_seen_since;

    /// Still connected when the last visit ended, so perhaps to the radio that has gone.
    std::vector<const peer*> d_stale;
};

} // namespace gr::cudsp::radio
