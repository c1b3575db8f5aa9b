// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/bottleneck.h"

#include "device/card.h"
#include "transport/buffers/ring_buffer.h"
#include "transport/calls/port_transport.h"
#include "transport/scheduler.h"

#include <gnuradio/block_detail.h>

#include <algorithm>
#include <map>

namespace gr::cudsp
{
namespace
{

/// Whether a reader has more items waiting than their writer has room, or all that will come.
bool has_backlog(gr::buffer_reader& reader)
{
    const gr::buffer_sptr buffer = reader.buffer();
    const gr::thread::scoped_lock lock(*buffer->mutex());
    // Until an item is written, another block's start() may still be using the buffer.
    if (buffer->nitems_written() == 0)
        return false;
    transport::ring_buffer* ring = transport::as_ring(buffer);
    const std::size_t room = ring ? ring->fill().room : buffer->space_available();
    return buffer->done() || std::size_t(reader.items_available()) > room;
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

bottleneck_watch::bottleneck_watch(std::vector<gr::block_sptr> blocks)
    : d_blocks(std::move(blocks)), d_stages(stages_of(d_blocks)),
      d_seconds_of_block(d_blocks.size())
{
    for (std::size_t i = 0; i < d_blocks.size(); i++)
        d_stage_of_block[d_blocks[i].get()] = d_stages[i];
    d_thread = std::thread([this] { watch(); });
}

void bottleneck_watch::stop()
{
    std::unique_lock lock(d_mutex);
    const auto blocks = std::exchange(d_blocks, {});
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
    std::unique_lock lock(d_mutex);
    for (;;) {
        const std::chrono::duration<double> pause(std::clamp(d_seconds / 8, 1e-3, 0.25));
        if (d_stopping.wait_for(lock, pause, [this] { return d_blocks.empty(); }))
            return;
        look(pause.count());
    }
}

void bottleneck_watch::look(double seconds)
{
    std::vector<bool> waits(d_blocks.size());
    for (std::size_t i = 0; i < d_blocks.size(); i++) {
        if (d_blocks[i]->detail()->done())
            waits[i] = true;
        for (const auto& input : transport::scheduler::inputs_of(*d_blocks[i])) {
            const auto writer = d_stage_of_block.find(input->buffer()->link().get());
            if (writer != d_stage_of_block.end() && writer->second != d_stages[i])
                waits[has_backlog(*input) ? writer->second : d_stages[i]] = true;
        }
    }
    for (std::size_t i = 0; i < d_blocks.size(); i++)
        if (d_stages[i] == i && !waits[i])
            d_seconds_of_block[i] += seconds;
    d_seconds += seconds;
}

} // namespace gr::cudsp
