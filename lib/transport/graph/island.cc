// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/graph/island.h"

#include "transport/calls/gpu_transport.h"
#include "transport/driver/driver.h"
#include "transport/scheduler.h"

#include <unordered_set>

namespace gr::cudsp::transport
{
namespace
{

gpu_transport* on_gpu(const gr::block& block)
{
    return dynamic_cast<gpu_transport*>(port_transport::of(block));
}

/// The blocks of the island that `first` is on.
std::vector<gr::block_sptr> island_of(gr::block& first)
{
    const dsp::device& where = on_gpu(first)->where();
    return scheduler::connected_blocks(first, [&](const gr::block& other) {
        return on_gpu(other) && on_gpu(other)->where() == where;
    });
}

/// Another module's buffer may move its items, which only the scheduler knows how to allow for.
bool can_be_driven(const gr::block& block)
{
    const auto inputs = scheduler::inputs_of(block);
    return !on_gpu(block)->keeps_own_thread &&
           std::all_of(inputs.begin(), inputs.end(),
                       [](const auto& input) { return as_ring(input->buffer()); });
}

void form_island(const std::vector<gr::block_sptr>& members)
{
    const dsp::device& where = on_gpu(*members.front())->where();
    const auto home = std::make_shared<island>(*dsp::card_of(where));
    home->blocks = members.size();
    std::vector<gr::block_sptr> driven;
    for (const auto& member : scheduler::writers_first(members)) {
        on_gpu(*member)->join(home);
        if (can_be_driven(*member))
            driven.push_back(member);
    }
    if (!driven.empty())
        driver::start(where, home, driven);
}

} // namespace

void form_islands(const std::vector<gr::block_sptr>& blocks)
{
    std::unordered_set<gr::block_sptr> placed;
    for (const auto& block : blocks) {
        if (!on_gpu(*block) || placed.count(block))
            continue;
        const std::vector<gr::block_sptr> members = island_of(*block);
        form_island(members);
        placed.insert(members.begin(), members.end());
    }
}

} // namespace gr::cudsp::transport
