// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/bottleneck.h"

#include "device/card.h"
#include "transport/buffers/ring_buffer.h"
#include "transport/calls/port_transport.h"
#include "transport/scheduler.h"

#include <algorithm>

namespace gr::cudsp
{
namespace
{

/// The items that the writer could add. The caller holds the buffer's mutex.
std::size_t room_in(const gr::buffer_sptr& buffer)
{
    transport::ring_buffer* ring = transport::as_ring(buffer);
    return ring ? ring->fill().room : buffer->space_available();
}

/// For each block, the number of the one that stands for its stage. On a GPU that is a
/// throttle, if there is one.
std::vector<std::size_t> stages_of(const std::vector<gr::block_sptr>& blocks)
{
    std::vector<std::size_t> stages(blocks.size());
    std::map<int, std::vector<std::size_t>> on_gpu;
    for (std::size_t i = 0; i < blocks.size(); i++) {
        stages[i] = i;
        const auto* ours = transport::port_transport::of(*blocks[i]);
        if (ours && dsp::card_of(ours->where()))
            on_gpu[ours->where().index()].push_back(i);
    }
    for (const auto& [gpu, members] : on_gpu) {
        const auto throttle = std::find_if(members.begin(), members.end(), [&](std::size_t i) {
            return blocks[i]->name() == "throttle";
        });
        for (const std::size_t i : members)
            stages[i] = throttle == members.end() ? members[0] : *throttle;
    }
    return stages;
}

} // namespace

bottleneck_watch::bottleneck_watch(const std::vector<gr::block_sptr>& blocks)
    : d_stages(stages_of(blocks)), d_seconds_of_block(blocks.size())
{
    std::map<const gr::block*, std::size_t> stage_of;
    for (std::size_t i = 0; i < blocks.size(); i++)
        stage_of[blocks[i].get()] = d_stages[i];
    for (std::size_t i = 0; i < blocks.size(); i++)
        for (const auto& input : transport::scheduler::inputs_of(*blocks[i]))
            if (const auto writer = stage_of.at(input->buffer()->link().get());
                writer != d_stages[i])
                d_edges[input->buffer()].push_back({input, writer, d_stages[i]});
    d_thread = std::thread([this] { watch(); });
}

void bottleneck_watch::stop()
{
    std::unique_lock lock(d_mutex);
    d_is_stopped = true;
    d_edges.clear();
    lock.unlock();
    d_stopping.notify_one();
    if (d_thread.joinable())
        d_thread.join();
}

std::vector<double> bottleneck_watch::shares() const
{
    const std::lock_guard lock(d_mutex);
    std::vector<double> found = d_seconds_of_block;
    for (double& share : found)
        share = d_seconds > 0 ? share / d_seconds : 0;
    return found;
}

void bottleneck_watch::watch()
{
    gr::thread::set_thread_name(gr::thread::get_current_thread_id(), "cudsp_watch");
    std::unique_lock lock(d_mutex);
    for (;;) {
        const std::chrono::duration<double> pause(std::clamp(d_seconds / 8, 1e-3, 0.25));
        if (d_stopping.wait_for(lock, pause, [this] { return d_is_stopped; }))
            return;
        look(pause.count());
    }
}

void bottleneck_watch::look(double seconds)
{
    std::vector<bool> waits(d_stages.size());
    for (const auto& [buffer, edges] : d_edges) {
        const gr::thread::scoped_lock lock(*buffer->mutex());
        // Until an item is written, another block's start() may still be using the buffer.
        const bool is_begun = buffer->nitems_written() > 0;
        // Once a stream has ended its writer holds nothing up, nor a reader that has it all.
        const std::size_t room = is_begun && !buffer->done() ? room_in(buffer) : 0;
        for (const edge& one : edges) {
            const bool has_backlog =
                is_begun && std::size_t(one.input->items_available()) > room;
            waits[has_backlog ? one.writer : one.reader] = true;
            if (buffer->done())
                waits[one.writer] = true;
        }
    }
    for (std::size_t i = 0; i < d_stages.size(); i++)
        if (d_stages[i] == i && !waits[i])
            d_seconds_of_block[i] += seconds;
    d_seconds += seconds;
}

} // namespace gr::cudsp
