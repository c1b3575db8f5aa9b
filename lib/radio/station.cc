// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/station.h"

#include <utility>

namespace gr::cudsp::radio
{
namespace
{

bool are_connected(const std::vector<peer*>& peers)
{
    return !peers.empty() &&
           std::all_of(peers.begin(), peers.end(), std::mem_fn(&peer::is_connected));
}

} // namespace

station::station(const radio_plan& plan, std::shared_ptr<inlet> source, bool is_always_present)
    : name(plan.name), sent(plan, std::move(source)), d_is_always_present(is_always_present)
{
    if (is_always_present)
        d_origin = 0;
    if (is_always_present && !sent.peers.empty())
        sent.start_at(0);
}

std::vector<peer*> station::peers() const
{
    std::vector<peer*> all = sent.peers;
    if (heard && heard->peers != all) // one connection may carry both directions
        all.insert(all.end(), heard->peers.begin(), heard->peers.end());
    return all;
}

bool station::can_send() const { return are_connected(sent.peers); }
bool station::can_hear() const { return heard && are_connected(heard->peers); }

bool station::has_failed() const
{
    return std::any_of(sent.peers.begin(), sent.peers.end(), std::mem_fn(&peer::has_failed));
}

bool station::is_whole() const
{
    return is_present() && (sent.peers.empty() || can_send()) &&
           (!listens_live() || can_hear());
}

std::string station::take_fault()
{
    for (peer* one : sent.peers)
        if (!one->fault.empty())
            return std::exchange(one->fault, {});
    return {};
}

std::string station::state() const
{
    if (!is_live())
        return sent.is_file() && !sent.is_sending() ? "ended" : "running";
    if (has_failed())
        return "failed";
    if (d_is_always_present ? is_whole() : is_present())
        return "running";
    return has_connection() ? "connecting" : "absent";
}

void station::leave()
{
    d_origin.reset();
    d_seen_since.reset();
    if (!sent.is_file())
        sent.stop();
    if (heard)
        heard->stop();
}

/// At the first sample that nobody has had of it, and that it has not missed.
void station::join()
{
    ticks origin =
        std::max(sent.time.time_of(sent.is_file() ? 0 : sent.tail()), heard ? heard->now() : 0);
    if (!sent.peers.empty())
        for (const auto& [one, input] : receivers)
            origin = std::max(origin, one->now());
    d_origin = sent.time.samples_before(origin);
    d_stale.clear();
    if (listens_live())
        heard->start_at(*d_origin);
}

bool station::give_way_to(const station& other)
{
    const auto is_two_way = [](const station& one, bool may_read_first) {
        return one.is_present() && one.sent.is_sending_live() && one.listens_live() &&
               one.heard->out->may_read_first() == may_read_first;
    };
    const std::uint64_t end = d_origin.value_or(0) + longest_read();
    if (!is_two_way(*this, true) || !is_two_way(other, false) || !heard || sent.tail() >= end ||
        heard->position() <= sent.available() ||
        heard->position() < heard->reach_of(other.sent))
        return false;
    sent.start_at(end);
    return true;
}

/// Samples wait for a late receiver while they have room. A late transmitter's first samples
/// belong to the past, and are not heard.
void station::admit_late_direction()
{
    if (can_send() && !sent.is_sending())
        sent.start_at(d_origin.value_or(0));
    if (!listens_live())
        return;
    if (!can_hear() && heard->is_full())
        heard->stop();
    else if (can_hear() && !heard->is_listening())
        heard->start_at(heard->position());
}

std::vector<std::string> station::follow_peers(clock::time_point now)
{
    std::vector<std::string> news;
    const std::vector<peer*> all = peers();
    // Its other connections are dead too, and must not join again while that is found out.
    for (peer* one : all)
        if (const machine gone = one->take_vanished_machine())
            for (peer* other : all)
                other->drop_peer_on(gone);
    sent.collect();
    std::vector<const peer*> stayed;
    for (peer* one : all) {
        if (one->take_departure())
            d_stale.erase(std::remove(d_stale.begin(), d_stale.end(), one), d_stale.end());
        else
            stayed.push_back(one);
    }
    const bool has_departed = stayed.size() < all.size();
    if (d_is_always_present) {
        if (has_departed && std::exchange(d_was_connected, false))
            news.push_back(name + " has disconnected; waiting for it");
        d_was_connected |= is_whole();
    } else if (is_present() && (has_departed || has_failed())) {
        news.push_back(name + (has_failed() ? " is dropped until it restarts" : " left"));
        leave();
        std::copy_if(stayed.begin(), stayed.end(), std::back_inserter(d_stale),
                     std::mem_fn(&peer::is_connected));
    }
    for (peer* one : sent.peers)
        if (!is_present() && std::find(stayed.begin(), stayed.end(), one) == stayed.end())
            one->discard();

    if (std::none_of(all.begin(), all.end(), std::mem_fn(&peer::is_connected)))
        d_seen_since.reset();
    else if (!d_seen_since)
        d_seen_since = now;
    if (d_is_always_present)
        return news;
    if (!is_present() && d_seen_since && !has_failed() &&
        ((are_connected(all) && d_stale.empty()) ||
         ((can_send() || can_hear()) && now - *d_seen_since >= patience))) {
        join();
        news.push_back(name + " joined at sample " + std::to_string(d_origin.value_or(0)) +
                       (is_whole()   ? ""
                        : can_send() ? ", with no receiver"
                                     : ", with no transmitter"));
    }
    if (is_present())
        admit_late_direction();
    return news;
}

} // namespace gr::cudsp::radio
