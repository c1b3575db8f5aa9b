// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/graph/loops.h"

#include "transport/scheduler.h"

namespace gr::cudsp::transport
{

// The groups are the biconnected components, by Hopcroft and Tarjan's depth-first search.
loops::loops(const std::vector<gr::block_sptr>& blocks)
{
    for (const auto& block : blocks)
        for (const auto& buffer : scheduler::outputs_of(*block)) {
            join(*buffer, *block);
            for (const auto& reader : scheduler::readers_of(*buffer))
                join(*buffer, *reader);
        }
    search(d_nodes[blocks.front().get()], nullptr);
    for (node* one : d_in_order)
        one->group =
            one->parent && one->reach < one->parent->order ? one->parent->group : one->order;
}

std::size_t loops::group(const gr::buffer& buffer, const gr::block& block) const
{
    const node &first = d_nodes.at(&buffer), &second = d_nodes.at(&block);
    return first.order > second.order ? first.group : second.group;
}

void loops::join(const gr::buffer& buffer, const gr::block& block)
{
    d_nodes[&buffer].neighbours.push_back(&d_nodes[&block]);
    d_nodes[&block].neighbours.push_back(&d_nodes[&buffer]);
}

void loops::search(node& here, const node* parent)
{
    d_in_order.push_back(&here);
    here.parent = parent;
    here.order = here.reach = d_in_order.size();
    for (node* next : here.neighbours) {
        const bool is_new = !next->order;
        if (is_new)
            search(*next, &here);
        here.reach = std::min(here.reach, is_new ? next->reach : next->order);
    }
}

} // namespace gr::cudsp::transport
