// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/calls/gpu_rounds.h"

namespace gr::cudsp::transport
{
namespace
{

// So that 32 calls at most go without an event. They must outlast a sleep in keep_pace().
constexpr gpu_rounds::duration least_call_time = gpu_rounds::long_round / 32;

// The GPU has another round to do meanwhile, so sleeping costs little.
constexpr std::chrono::microseconds spin_while_ahead{100};

} // namespace

gpu_rounds::gpu_rounds(dsp::card& card, std::shared_ptr<island> home)
    : d_card(card), d_island(std::move(home)), d_computed(card.make_event())
{
    for (shared_event& event : d_events)
        event = card.make_event();
}

void gpu_rounds::count_call(duration time, bool is_awaited)
{
    d_round.time += std::max(time, least_call_time);
    d_round.is_awaited = d_round.is_awaited || is_awaited;
}

void gpu_rounds::download_later(const dsp::copy_batch& copies)
{
    for (std::size_t i = 0; i < copies.to.size(); i++) {
        d_downloads.add(copies.to[i], copies.from[i], copies.bytes[i]);
        d_round.download_bytes += copies.bytes[i];
    }
}

void gpu_rounds::download_now(const dsp::copy_batch& copies)
{
    d_round.uses_download_stream = true;
    d_card.record(d_computed.get(), d_island->compute.get());
    d_card.stream_wait(d_island->download.get(), d_computed.get());
    d_card.copy_all(copies, d_island->download.get());
}

shared_event gpu_rounds::end()
{
    if (!d_round.is_awaited && d_round.time < long_round)
        return nullptr;
    const open_round round = std::exchange(d_round, {});
    const dsp::copy_batch downloads = std::exchange(d_downloads, {});
    dsp::stream_handle last = d_island->compute.get();
    if (round.uses_download_stream || round.download_bytes > d_card.efficient_copy_bytes()) {
        download_now(downloads);
        d_round = {};
        last = d_island->download.get();
    } else {
        d_card.copy_all(downloads, last);
    }

    // Events are used again, so each round has its own pointer, which keep_pace() lets go of.
    const shared_event& event = d_events[d_next_event++ % d_events.size()];
    d_card.record(event.get(), last);
    d_may_queue = round.time < long_round ? most_queued : 1;
    return d_queued.emplace_back(event.get(), [event](CUevent_st*) {});
}

void gpu_rounds::keep_pace()
{
    while (d_queued.size() > d_may_queue) {
        const shared_event oldest = std::move(d_queued.front());
        d_queued.pop_front();
        d_card.wait_for(oldest.get(), spin_while_ahead);
    }
}

} // namespace gr::cudsp::transport
