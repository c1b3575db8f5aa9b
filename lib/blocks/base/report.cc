// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/report.h"

#include <gr-cudsp/block.h>

#include "blocks/base/bottleneck.h"
#include "blocks/base/catalogue.h"
#include "core/environment.h"
#include "transport/scheduler.h"

#include <map>
#include <set>
#include <typeindex>

namespace gr::cudsp
{

/// The blocks that streams join, for one run.
struct watched_part {
    explicit watched_part(const std::vector<gr::block_sptr>& all) : watch(all) {}

    bottleneck_watch watch;
    std::vector<noted_block> blocks; ///< in the watch's order
    std::size_t running = 0;         ///< of our blocks
};

namespace
{

struct register_of_blocks {
    std::recursive_mutex mutex;
    std::map<long, const report_entry*> entries; ///< in the order of their making
    std::map<long, std::pair<std::weak_ptr<gr::basic_block>, std::string>> names;
    std::map<long, std::shared_ptr<watched_part>> running_parts; ///< of each of their blocks
    std::map<std::type_index, std::string> twins;
    std::size_t running = 0;
};

// Never freed: blocks may be destroyed after this library's statics.
register_of_blocks& started()
{
    static auto* all = new register_of_blocks;
    return *all;
}

noted_block note_of(const gr::block& block)
{
    const bool is_host_only = dynamic_cast<const host_only*>(&block) != nullptr;
    const auto* ours = is_host_only ? nullptr : transport::port_transport::of(block);
    const auto named = started().names.find(block.unique_id());
    const auto [twin, is_new] = started().twins.try_emplace(typeid(block));
    if (is_new)
        twin->second = twin_of(block);
    return {block.unique_id(),
            block.alias_set() || named == started().names.end() ? block.alias()
                                                                : named->second.second,
            block.name(),
            twin->second,
            ours ? std::optional(ours->where()) : std::nullopt,
            transport::scheduler::inputs_of(block).empty()};
}

std::vector<noted_edge> edges_of(const gr::block& block)
{
    std::vector<noted_edge> edges;
    if (dynamic_cast<const host_only*>(&block))
        return edges;
    for (const auto& input : transport::scheduler::inputs_of(block)) {
        const gr::buffer_sptr buffer = input->buffer();
        edges.push_back(
            {note_of(*buffer->link()), true, buffer.get(), buffer->get_sizeof_item()});
    }
    for (const auto& buffer : transport::scheduler::outputs_of(block))
        for (const auto& reader : transport::scheduler::readers_of(*buffer))
            edges.push_back({note_of(*reader), false, buffer.get(), buffer->get_sizeof_item()});
    return edges;
}

std::shared_ptr<watched_part> part_of(gr::block& block)
{
    auto& parts = started().running_parts;
    if (const auto found = parts.find(block.unique_id()); found != parts.end())
        return found->second;
    const auto blocks = transport::scheduler::connected_blocks(block);
    auto part = std::make_shared<watched_part>(blocks);
    for (const auto& one : blocks) {
        part->blocks.push_back(note_of(*one));
        parts[one->unique_id()] = part;
    }
    return part;
}

} // namespace

void name_blocks(const std::vector<std::pair<gr::basic_block_sptr, std::string>>& names)
{
    const std::lock_guard lock(started().mutex);
    auto& known = started().names;
    for (auto one = known.begin(); one != known.end();)
        one = one->second.first.expired() ? known.erase(one) : std::next(one);
    for (const auto& [block, name] : names)
        known[block->unique_id()] = {block, name};
}

report_entry::report_entry(gr::block& block, const transport::port_transport& transport)
    : d_block(block), d_transport(transport)
{
}

report_entry::~report_entry()
{
    const std::lock_guard lock(started().mutex);
    started().entries.erase(d_block.unique_id());
}

void report_entry::start()
{
    const std::lock_guard lock(started().mutex);
    if (d_running)
        return;
    d_noted = note_of(d_block);
    d_edges = edges_of(d_block);
    d_part = part_of(d_block);
    d_started = clock::now();
    d_running = true;
    d_part->running++;
    started().running++;
    started().entries[d_block.unique_id()] = this;
}

void report_entry::stop()
{
    const std::lock_guard lock(started().mutex);
    if (!std::exchange(d_running, false))
        return;
    d_stopped = clock::now();
    if (--d_part->running == 0) {
        d_part->watch.stop();
        for (const noted_block& one : d_part->blocks)
            started().running_parts.erase(one.id);
    }
    if (--started().running == 0 && dsp::is_switched_on("CUDSP_REPORT"))
        std::fputs(report().c_str(), stderr);
}

report_row report_entry::row() const
{
    const transport::traffic& counted = d_transport.counted();
    const double seconds =
        std::chrono::duration<double>((d_running ? clock::now() : d_stopped) - d_started)
            .count();
    return {d_noted,
            d_transport.where(),
            d_edges,
            double(counted.input_items) / seconds,
            double(counted.output_items) / seconds,
            std::min(1.0, 1e-9 * double(counted.busy_nanoseconds) / seconds)};
}

std::string report()
{
    const std::lock_guard lock(started().mutex);
    std::vector<report_row> rows;
    std::vector<report_bottleneck> bottlenecks;
    std::set<const watched_part*> seen;
    for (const auto& [id, entry] : started().entries) {
        rows.push_back(entry->row());
        if (!seen.insert(&entry->part()).second)
            continue;
        const std::vector<double> shares = entry->part().watch.shares();
        const auto most = std::max_element(shares.begin(), shares.end());
        if (*most > 0)
            bottlenecks.push_back({entry->part().blocks[most - shares.begin()], *most});
    }
    return report_text(rows, bottlenecks);
}

} // namespace gr::cudsp
