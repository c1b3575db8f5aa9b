// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gr::cudsp::radio
{

using clock = std::chrono::steady_clock;

/// Its IPv4 address.
using machine = std::optional<std::uint32_t>;

/// One connection to a radio, which comes and goes. One thread at a time may use it.
class peer
{
public:
    peer() = default;
    peer(const peer&) = delete;
    virtual ~peer() = default;

    /// Waits until any may have news, or for so long, and returns those.
    static std::vector<peer*> wait(const std::vector<peer*>& peers, int milliseconds);

    /// Takes in its news.
    void serve();

    bool is_connected() const { return d_is_connected; }

    /// Whether the radio has gone since this was last asked.
    bool take_departure();

    /// After something that was not samples, until the radio has started again.
    bool has_failed() const { return d_has_failed; }

    /// Once: the machine of a radio that was dropped since it had answered no packet for about
    /// five seconds, as when its cable is pulled.
    machine take_vanished_machine();

    /// Ends the connection if it leads to that machine.
    void drop_peer_on(const machine& gone);

    /// Drops the samples that have come and were not collected.
    virtual void discard() {}

    std::string fault; ///< for the user, until the owner clears it

protected:
    /// Descriptors that become readable when there is news, or -1.
    std::array<int, 2> d_signals{-1, -1};

    /// For each signal: whether it may have news. wait() sets them, and take_news() clears
    /// them.
    std::array<bool, 2> d_is_signalled{true, true};

    bool d_is_connected = false, d_has_departed = false, d_has_failed = false;

private:
    virtual void take_news() = 0;

    /// The descriptor of the present connection, or -1.
    virtual int connection() = 0;

    /// A few times a second.
    virtual void look_around() {}

    clock::time_point d_next_check;
    int d_unanswered_checks = 0;
    machine d_vanished;
};

} // namespace gr::cudsp::radio
