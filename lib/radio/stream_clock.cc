// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/stream_clock.h"

#include <utility>

namespace gr::cudsp::radio
{
namespace
{

bool sends(const station& one) { return one.sent.is_sending(); }
bool sends_live(const station& one) { return one.sent.is_sending_live(); }
bool may_send_live(const station& one) { return !one.sent.peers.empty(); }
bool listens(const station& one) { return one.heard && one.heard->is_listening(); }
bool is_hungry(const station& one) { return listens(one) && one.heard->is_hungry(); }

} // namespace

stream_clock::stream_clock(const std::deque<station>& stations, const emulator_plan& plan)
    : d_stations(stations), d_time(plan.time), d_end(d_time.time_of(plan.most_samples)),
      d_waits_for_all(plan.waits_for_all)
{
}

/// The furthest that anybody has come.
ticks stream_clock::horizon() const
{
    ticks furthest = 0;
    for (const station& one : d_stations)
        furthest = std::max(furthest, one.sent.time.time_of(sends(one) ? one.sent.available()
                                                                       : one.sent.tail()));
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
            d_idle_start = std::max(d_idle_start, one.heard ? one.heard->now() : 0);
    }
    using hundredths = std::chrono::duration<std::int64_t, std::centi>;
    const auto idle =
        std::chrono::floor<hundredths>(now - d_idle_since.value_or(now) - patience);
    d_idle_time =
        idle.count() > 0
            ? d_idle_start +
                  d_time.time_of(std::uint64_t(idle.count() * d_time.sample_rate / 100))
            : 0;
}

std::uint64_t stream_clock::limit_for(const station& one) const
{
    if (d_is_held || !one.heard)
        return 0;
    const receiver& heard = *one.heard;
    std::uint64_t limit = UINT64_MAX;
    bool has_file = false;
    for (const feed& input : heard.feeds) {
        has_file |= input.sender->is_sending() && input.sender->is_file();
        if (input.sender->is_sending_live())
            limit = std::min(limit, heard.reach_of(*input.sender));
    }
    const bool may_read_first = heard.out && heard.out->may_read_first();
    const std::uint64_t idle_limit = heard.time.samples_before(d_idle_time);
    if (limit == UINT64_MAX && !(has_file && heard.is_listening())) {
        limit =
            sends_live(one)
                ? one.sent.available() + (may_read_first ? one.longest_read() : 0)
                : std::max(heard.time.samples_before(d_horizon) + heard.skipped(), idle_limit);
    } else if (limit == UINT64_MAX && heard.has_backlog() && !heard.is_hungry()) {
        return 0; // a pipe may keep us waiting, so what has been made goes out first
    }
    // A ZeroMQ radio sends up to a sample before it reads that sample, while its requests say
    // nothing: OpenAirInterface keeps asking, and turns what it has no room for into zeros.
    if (sends_live(one) && heard.out && !may_read_first)
        limit = std::min(limit, one.sent.available());
    return std::min(d_has_listener ? limit : std::min(limit, idle_limit),
                    heard.time.samples_before(d_end));
}

bool stream_clock::has_ended() const
{
    const bool is_all_sent = !any(sends) && !any(may_send_live);
    const auto end_for = [&](const receiver& heard) {
        return std::min(heard.time.samples_before(d_end),
                        is_all_sent ? heard.time.samples_before(horizon()) + heard.skipped()
                                    : UINT64_MAX);
    };
    return (is_all_sent || horizon() >= d_end || d_idle_time >= d_end) &&
           !any([&](const station& one) {
               return one.heard &&
                      (one.heard->has_backlog() ||
                       (one.heard->position() < end_for(*one.heard) && d_has_listener));
           });
}

} // namespace gr::cudsp::radio
