// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/peer.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>

#include <system_error>
#include <utility>

namespace gr::cudsp::radio
{
namespace
{

/// How often TCP has resent data, or sent a probe, with no answer. The machine of a radio that
/// is only paused answers.
int unanswered_packets(int connection)
{
    tcp_info state{};
    socklen_t size = sizeof(state);
    return connection < 0 || getsockopt(connection, IPPROTO_TCP, TCP_INFO, &state, &size)
               ? 0
               : state.tcpi_retransmits + state.tcpi_probes;
}

machine machine_at(int connection)
{
    sockaddr_in other{};
    socklen_t size = sizeof(other);
    const bool is_known =
        !getpeername(connection, reinterpret_cast<sockaddr*>(&other), &size) &&
        other.sin_family == AF_INET;
    return is_known ? machine(other.sin_addr.s_addr) : machine();
}

} // namespace

bool peer::take_departure() { return std::exchange(d_has_departed, false); }
machine peer::take_vanished_machine() { return std::exchange(d_vanished, {}); }

void peer::drop_peer_on(const machine& gone)
{
    // Its reader then finds the connection ended, and tells of it like any other.
    if (const int ours = connection(); ours >= 0 && gone && machine_at(ours) == gone)
        shutdown(ours, SHUT_RDWR);
}

// TCP would resend data for 15 minutes. TCP_USER_TIMEOUT cuts that short, but also drops a
// paused radio once a long reply has filled its buffers.
void peer::serve()
{
    take_news();
    const clock::time_point now = clock::now();
    if (now < d_next_check)
        return;
    constexpr std::chrono::milliseconds interval(250);
    constexpr int least_checks = 16, least_packets = 3;
    d_next_check = now + interval;
    look_around();
    const int packets = unanswered_packets(connection());
    d_unanswered_checks = packets ? d_unanswered_checks + 1 : 0;
    if (d_unanswered_checks >= least_checks && packets >= least_packets) {
        d_vanished = machine_at(connection());
        drop_peer_on(d_vanished);
    }
}

// zmq_poll() would ask every socket in turn, at a system call each, and again after it wakes.
std::vector<peer*> peer::wait(const std::vector<peer*>& peers, int milliseconds)
{
    std::vector<pollfd> signals;
    signals.reserve(2 * peers.size());
    for (const peer* one : peers) {
        for (const int signal : one->d_signals)
            signals.push_back({signal, POLLIN, 0});
        if (one->d_is_signalled[0] || one->d_is_signalled[1])
            milliseconds = 0;
    }
    if (poll(signals.data(), signals.size(), milliseconds) < 0 && errno != EINTR)
        throw std::system_error(errno, std::generic_category(), "waiting for the radios");
    std::vector<peer*> ready;
    const clock::time_point now = clock::now();
    for (std::size_t i = 0; i < peers.size(); i++) {
        peer& one = *peers[i];
        one.d_is_signalled[0] |= signals[2 * i].revents != 0;
        one.d_is_signalled[1] |= signals[2 * i + 1].revents != 0;
        if (one.d_is_signalled[0] || one.d_is_signalled[1] || now >= one.d_next_check)
            ready.push_back(&one);
    }
    return ready;
}

} // namespace gr::cudsp::radio
