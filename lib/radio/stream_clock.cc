// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/stream_clock.h"

#include <utility>

namespace gr::cudsp::radio
{
namespace
{

bool sends(const station& one) { return one.sent.is_sending(); }
bool sends_live(const station& one) { return sends(one) && !one.sent.is_file(); }
bool may_send_live(const station& one) { return !one.sent.sockets.empty(); }
bool listens(const station& one) { return one.heard && one.heard->is_listening(); }
bool is_hungry(const station& one) { return listens(one) && one.heard->is_hungry(); }

} // namespace

stream_clock::stream_clock(const std::deque<station>& stations, const emulator_plan& plan)
    : d_stations(stations), d_sample_rate(plan.sample_rate), d_most_samples(plan.most_samples),
      d_waits_for_all(plan.waits_for_all)
{
}

/// The furthest that anybody has come.
std::uint64_t stream_clock::horizon() const
{
    std::uint64_t furthest = 0;
    for (const station& one : d_stations)
        furthest = std::max(furthest, sends(one) ? one.sent.available() : one.sent.tail());
    return furthest;
}

bool stream_clock::is_idle() const
{
    if (d_waits_for_all)
        return false;
    if (!d_has_listener)
        return any(sends_live);
    return !any(sends) && any(may_send_live) && (d_idle_since || any(is_hungry));
}

void stream_clock::update(clock::time_point now)
{
    const bool is_empty = !any(std::mem_fn(&station::has_connection));
    if (!d_held_since || (d_was_empty && !is_empty))
        d_held_since = now;
    d_was_empty = is_empty;
    if (d_waits_for_all ||
        !any([](const station& one) { return one.is_live() && !one.is_whole(); }))
        d_held_since = now - patience;
    d_is_held = now - *d_held_since < patience;

    const bool had_listener = std::exchange(d_has_listener, any(listens));
    d_horizon = horizon();
    if (d_is_held || !is_idle() || had_listener != d_has_listener) {
        d_idle_since.reset();
    } else if (!d_idle_since) {
        d_idle_since = now;
        d_idle_start = 0;
        for (const station& one : d_stations)
            d_idle_start = std::max(d_idle_start, one.heard ? one.heard->position() : 0);
    }
    using hundredths = std::chrono::duration<std::int64_t, std::centi>;
    const auto idle =
        std::chrono::floor<hundredths>(now - d_idle_since.value_or(now) - patience);
    d_idle_time =
        idle.count() > 0 ? d_idle_start + std::uint64_t(idle.count() * d_sample_rate / 100) : 0;
}

std::uint64_t stream_clock::limit_for(const station& one) const
{
    if (d_is_held || !one.heard)
        return 0;
    const receiver& heard = *one.heard;
    std::uint64_t limit = UINT64_MAX;
    bool has_file = false;
    for (const transmitter* sender : heard.senders) {
        has_file |= sender->is_sending() && sender->is_file();
        if (sender->is_sending() && !sender->is_file())
            limit = std::min(limit, sender->available());
    }
    if (limit == UINT64_MAX && !(has_file && heard.is_listening())) {
        limit = sends_live(one) ? one.sent.available()
                                : std::max(d_horizon + heard.skipped(), d_idle_time);
    } else if (limit == UINT64_MAX && heard.has_backlog() && !heard.is_hungry()) {
        return 0; // a pipe may keep us waiting, so what has been made goes out first
    }
    // A radio sends up to a sample before it reads that sample, while its requests say nothing:
    // OpenAirInterface keeps asking, and turns what it has no room for into zeros.
    if (sends_live(one) && !heard.sockets.empty())
        limit = std::min(limit, one.sent.available());
    return std::min(d_has_listener ? limit : std::min(limit, d_idle_time), d_most_samples);
}

bool stream_clock::has_ended() const
{
    const bool is_all_sent = !any(sends) && !any(may_send_live);
    const auto end_for = [&](const receiver& heard) {
        return std::min(d_most_samples, is_all_sent ? horizon() + heard.skipped() : UINT64_MAX);
    };
    return (is_all_sent || horizon() >= d_most_samples || d_idle_time >= d_most_samples) &&
           !any([&](const station& one) {
               return one.heard &&
                      (one.heard->has_backlog() ||
                       (one.heard->position() < end_for(*one.heard) && d_has_listener));
           });
}

} // namespace gr::cudsp::radio
