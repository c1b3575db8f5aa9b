// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/bottleneck.h"

#include "transport/buffers/ring_buffer.h"
#include "transport/scheduler.h"

#include <algorithm>
#include <unordered_set>

namespace gr::cudsp
{
namespace
{

using reader_set = std::unordered_set<const gr::buffer_reader*>;

/// Adds the readers that have more items waiting than the writer has room. True if any has.
bool find_backlogs(const gr::buffer_sptr& buffer, reader_set& behind)
{
    const gr::thread::scoped_lock lock(*buffer->mutex());
    // Until an item is written, another block's start() may still be using the buffer.
    if (buffer->nitems_written() == 0)
        return false;
    transport::ring_buffer* ring = transport::as_ring(buffer);
    const std::size_t room = ring ? ring->fill().room : buffer->space_available();
    const std::size_t before = behind.size();
    for (std::size_t i = 0; i < buffer->nreaders(); i++)
        if (buffer->done() || std::size_t(buffer->reader(i)->items_available()) > room)
            behind.insert(buffer->reader(i));
    return behind.size() > before;
}

} // namespace

bottleneck_watch::bottleneck_watch(std::vector<gr::block_sptr> blocks)
    : d_blocks(std::move(blocks)), d_seconds_of_block(d_blocks.size()),
      d_thread([this] { watch(); })
{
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

// A writer that has ended counts as held up, and its readers as behind.
void bottleneck_watch::look(double seconds)
{
    reader_set behind;
    std::vector<bool> is_held_up(d_blocks.size());
    for (std::size_t i = 0; i < d_blocks.size(); i++)
        for (const auto& buffer : transport::scheduler::outputs_of(*d_blocks[i]))
            if (find_backlogs(buffer, behind))
                is_held_up[i] = true;
    for (std::size_t i = 0; i < d_blocks.size(); i++) {
        const auto inputs = transport::scheduler::inputs_of(*d_blocks[i]);
        if (!is_held_up[i] && std::all_of(inputs.begin(), inputs.end(), [&](const auto& input) {
                return behind.count(input.get());
            }))
            d_seconds_of_block[i] += seconds;
    }
    d_seconds += seconds;
}

} // namespace gr::cudsp
