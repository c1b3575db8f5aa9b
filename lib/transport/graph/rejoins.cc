// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/graph/rejoins.h"

#include "transport/buffers/ring_buffer.h"
#include "transport/calls/port_transport.h"
#include "transport/graph/loops.h"
#include "transport/scheduler.h"

namespace gr::cudsp::transport
{
namespace
{

struct edge {
    gr::buffer_sptr buffer;
    gr::block_sptr reader;
};

/// The way on from an edge, within its loops. The items are those of the edge.
struct branch {
    double backlog = 0;  ///< the most that must enter before every block has made a step
    double absorbed = 0; ///< the least that can enter while the next join takes nothing
    bool has_ours = false;
};

class branch_finder
{
public:
    explicit branch_finder(const std::vector<gr::block_sptr>& blocks) : d_loops(blocks) {}

    /// The edges that leave a block, by their loops.
    std::map<std::size_t, std::vector<edge>> edges_from(const gr::block& block) const
    {
        std::map<std::size_t, std::vector<edge>> groups;
        for (const auto& buffer : scheduler::outputs_of(block))
            for (const auto& reader : scheduler::readers_of(*buffer))
                groups[d_loops.group(*buffer, *reader)].push_back({buffer, reader});
        return groups;
    }

    branch through(const gr::block& block, std::size_t group)
    {
        if (const auto known = d_known.find({&block, group}); known != d_known.end())
            return known->second;
        const port_transport* ours = port_transport::of(block);
        const std::vector<edge> onward = edges_from(block)[group];
        const double step = block.output_multiple();

        branch all{0, onward.empty() || is_join(block, group) ? 0 : HUGE_VAL, ours != nullptr};
        for (const auto& [buffer, reader] : onward) {
            const branch one = through(*reader, group);
            // A ring is sure to fill only as far as its readers need.
            const double held = double(
                std::min(capacity_of(*buffer),
                         scheduler::items_for_reader(*reader, reader->output_multiple())));
            all = {std::max(all.backlog, one.backlog),
                   std::min(all.absorbed, std::max(held - step, 0.0) + one.absorbed),
                   all.has_ours || one.has_ours};
        }
        const double waited_for = block.history() - 1 + double(ours ? ours->lookahead() : 0);
        return d_known[{&block, group}] = {(all.backlog + step) / block.relative_rate() +
                                               waited_for,
                                           all.absorbed / block.relative_rate(), all.has_ours};
    }

private:
    bool is_join(const gr::block& block, std::size_t group) const
    {
        const auto inputs = scheduler::inputs_of(block);
        return std::count_if(inputs.begin(), inputs.end(), [&](const auto& input) {
                   return d_loops.group(*input->buffer(), block) == group;
               }) > 1;
    }

    loops d_loops;
    std::map<std::pair<const gr::block*, std::size_t>, branch> d_known;
};

} // namespace

std::map<gr::buffer_sptr, double> needs_of_rejoins(const std::vector<gr::block_sptr>& blocks)
{
    branch_finder branches(blocks);
    std::map<gr::buffer_sptr, double> forks;
    for (const auto& block : blocks) {
        for (const auto& [group, edges] : branches.edges_from(*block)) {
            if (edges.size() < 2)
                continue;
            double backlog = 0;
            for (const edge& one : edges)
                if (const branch way = branches.through(*one.reader, group); way.has_ours)
                    backlog = std::max(backlog, way.backlog + block->output_multiple());
            for (const auto& [buffer, reader] : edges)
                forks[buffer] = std::max(forks[buffer],
                                         backlog - branches.through(*reader, group).absorbed);
        }
    }
    return forks;
}

} // namespace gr::cudsp::transport
