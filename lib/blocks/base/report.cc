// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/report.h"

#include <gr-cudsp/block.h>

#include "blocks/base/stock_classes.h"
#include "core/environment.h"
#include "device/card.h"
#include "transport/scheduler.h"

#include <spdlog/fmt/fmt.h>

#include <map>

namespace gr::cudsp
{
namespace
{

struct register_of_blocks {
    std::recursive_mutex mutex;
    std::map<long, const report_entry*> entries; ///< in the order of their making
    std::size_t running = 0;
};

// Never freed: blocks may be destroyed after this library's statics.
register_of_blocks& started()
{
    static auto* all = new register_of_blocks;
    return *all;
}

std::string with_prefix(double value)
{
    const char* prefix = " kMGT";
    for (; value >= 999.5 && prefix[1]; value /= 1000)
        prefix++;
    return fmt::format("{:.3g} {}", value, *prefix == ' ' ? "" : std::string(1, *prefix));
}

} // namespace

report_entry::report_entry(const gr::block& block, const transport::port_transport& transport)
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
    const auto is_host_only = [](const gr::block& one) {
        return dynamic_cast<const host_only*>(&one) != nullptr;
    };
    std::vector<neighbour> neighbours;
    const auto add = [&](const gr::block& other, bool is_upstream, gr::buffer& buffer) {
        if (is_host_only(d_block))
            return;
        const auto* ours = is_host_only(other) ? nullptr : transport::port_transport::of(other);
        neighbours.push_back({other.alias(), twin_of(other),
                              ours ? std::optional(ours->where()) : std::nullopt, is_upstream,
                              buffer.get_sizeof_item()});
    };
    for (const auto& input : transport::scheduler::inputs_of(d_block))
        add(*input->buffer()->link(), true, *input->buffer());
    for (const auto& output : transport::scheduler::outputs_of(d_block))
        for (const auto& reader : transport::scheduler::readers_of(*output))
            add(*reader, false, *output);

    const std::lock_guard lock(started().mutex);
    d_name = d_block.alias();
    d_neighbours = std::move(neighbours);
    d_started = clock::now();
    started().running += !std::exchange(d_running, true);
    started().entries[d_block.unique_id()] = this;
}

void report_entry::stop()
{
    const std::lock_guard lock(started().mutex);
    if (!std::exchange(d_running, false))
        return;
    d_stopped = clock::now();
    if (--started().running == 0 && dsp::is_switched_on("CUDSP_REPORT"))
        std::fputs(report().c_str(), stderr);
}

double report_entry::seconds() const
{
    return std::chrono::duration<double>((d_running ? clock::now() : d_stopped) - d_started)
        .count();
}

bool report_entry::is_on_card() const { return dsp::card_of(d_transport.where()); }

std::string report_entry::row(std::size_t name_width) const
{
    const transport::traffic& counted = d_transport.counted();
    return fmt::format("{:{}}  {:9}  {:>8}  {:3.0f}%\n", d_name, name_width,
                       d_transport.where().name(),
                       with_prefix(double(counted.output_items) / seconds()),
                       std::min(100.0, 1e-7 * double(counted.busy_nanoseconds) / seconds()));
}

std::string report_entry::crossings(bool imagined) const
{
    const transport::traffic& counted = d_transport.counted();
    std::string lines;
    for (const neighbour& other : d_neighbours) {
        const bool is_beside = other.where && (imagined || *other.where == d_transport.where());
        // An edge between two cards is its writer's to tell.
        const bool is_told = other.where && dsp::card_of(*other.where) && other.is_upstream;
        if (is_beside || is_told || !(imagined || is_on_card()))
            continue;
        const double items =
            double(other.is_upstream ? counted.input_items : counted.output_items);
        const std::string cure = other.where          ? "give both the same device"
                                 : other.twin.empty() ? ""
                                                      : "use cudsp." + other.twin;
        lines += fmt::format("  {} -> {}: {}B/s{}{}\n", other.is_upstream ? other.name : d_name,
                             other.is_upstream ? d_name : other.name,
                             with_prefix(items * double(other.item_bytes) / seconds()),
                             cure.empty() ? "" : "; ", cure);
    }
    return lines;
}

std::string report()
{
    const std::lock_guard lock(started().mutex);
    if (started().entries.empty())
        return "No gr-cudsp block has been started.\n";
    std::size_t width = std::strlen("block");
    bool imagined = true;
    for (const auto& [id, entry] : started().entries) {
        width = std::max(width, entry->name_width());
        imagined = imagined && !entry->is_on_card();
    }
    std::string rows, edges;
    for (const auto& [id, entry] : started().entries) {
        rows += entry->row(width);
        edges += entry->crossings(imagined);
    }
    return fmt::format("{:{}}  device      items/s  busy\n{}{} edges {} the bus{}\n{}", "block",
                       width, rows, edges.empty() ? "No" : "These",
                       imagined ? "would cross" : "cross", edges.empty() ? "." : ":", edges);
}

} // namespace gr::cudsp
