// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/report_text.h"

#include "device/card.h"

#include <spdlog/fmt/fmt.h>
#include <spdlog/fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

namespace gr::cudsp
{
namespace
{

/// So many like blocks or edges share a line.
constexpr std::size_t fewest_alike = 4;

std::string with_prefix(double value)
{
    const char* prefix = " kMGT";
    for (; value >= 999.5 && prefix[1]; value /= 1000)
        prefix++;
    return fmt::format("{:.3g} {}", value, *prefix == ' ' ? "" : std::string(1, *prefix));
}

std::string listed(const std::vector<std::string>& names)
{
    if (names.size() >= fewest_alike)
        return fmt::format("{} and {} more", names[0], names.size() - 1);
    return fmt::format("{}", fmt::join(names, ", "));
}

/// A line of the table or of the crossings, before like ones are joined.
struct report_line {
    std::string likeness; ///< lines with the same are alike
    std::string name, rest;
    double rate = 0;
    double load = 0; ///< it orders the lines, and adds up when they are joined
    std::size_t count = 1;
};

std::vector<report_line> joined_and_sorted(const std::vector<report_line>& lines)
{
    std::map<std::string, std::size_t> counts, places;
    for (const report_line& line : lines)
        counts[line.likeness]++;
    std::vector<report_line> joined;
    for (const report_line& line : lines) {
        const auto [place, is_first] = places.emplace(line.likeness, joined.size());
        if (is_first || counts[line.likeness] < fewest_alike) {
            joined.push_back(line);
            continue;
        }
        report_line& first = joined[place->second];
        first.rate += line.rate;
        first.load += line.load;
        first.count++;
    }
    for (report_line& line : joined)
        if (line.count > 1)
            line.name += fmt::format(" and {} like it", line.count - 1);
    std::stable_sort(joined.begin(), joined.end(),
                     [](const auto& one, const auto& other) { return one.load > other.load; });
    return joined;
}

std::string bottleneck_line(const report_bottleneck& found, const std::vector<report_row>& rows)
{
    const noted_block& block = found.block;
    double busy = 0;
    for (const report_row& row : rows)
        busy += row.where == block.where ? row.busy : 0;
    // A throttle on a GPU sets the pace only if the GPU has time to spare.
    const bool is_gpu =
        block.where && dsp::card_of(*block.where) && (block.type != "throttle" || busy > 0.5);
    const std::string advice =
        is_gpu ? "They share one thread and the PCIe link: look at the busiest block and the "
                 "edges."
        : block.type == "throttle" ? "It is a throttle, and the other blocks keep up with it."
        : !block.twin.empty()      ? "It is a stock block; use cudsp." + block.twin + "."
        : block.is_source          ? "It is a source, and the other blocks keep up with it."
                                   : "It runs on the CPU.";
    return fmt::format("Bottleneck: {}, for {:.0f}% of the time. {}\n",
                       is_gpu ? "the blocks on " + block.where->name() : block.name,
                       100 * found.share, advice);
}

std::string block_table(const std::vector<report_row>& rows)
{
    std::vector<report_line> lines;
    std::map<std::string, double> totals;
    for (const report_row& row : rows) {
        std::set<std::string> beside;
        for (const noted_edge& edge : row.edges)
            beside.insert(
                fmt::format("{} {} {}", edge.is_upstream, edge.other.type, edge.item_bytes));
        const std::string device = row.where.name();
        lines.push_back(
            {fmt::format("{} {} {}", row.block.type, device, fmt::join(beside, " ")),
             row.block.name, device, row.output_rate, row.busy});
        totals[device] += row.busy;
    }
    lines = joined_and_sorted(lines);
    std::size_t width = std::string("block").size();
    for (const report_line& line : lines)
        width = std::max(width, line.name.size());
    std::string text = fmt::format("{:{}}  device      items/s  busy\n", "block", width);
    for (const report_line& line : lines)
        text += fmt::format("{:{}}  {:9}  {:>8}  {:3.0f}%\n", line.name, width, line.rest,
                            with_prefix(line.rate / double(line.count)), 100 * line.load);
    for (const auto& [device, total] : totals)
        text += fmt::format("{:{}}  {:9}  {:8}  {:3.0f}%\n", "total", width, device, "",
                            100 * total);
    return text;
}

/// An output whose items cross PCIe, which they do once for all its readers.
struct pcie_crossing {
    std::string writer;
    std::vector<std::string> readers;
    std::set<std::string> types, fixes;
    bool is_upload = false;
    double bytes_a_second = 0;
};

/// Only a twin that runs on the GPU removes a crossing.
std::string advice_to_use(const std::string& twin)
{
    static const std::set<std::string> host_twins{"file_source", "file_sink", "udp_source",
                                                  "udp_sink"};
    return host_twins.count(twin)
               ? "cudsp." + twin + " suits a GPU better, but this crossing would remain"
               : "use cudsp." + twin;
}

/// \param imagined as if all our blocks were on one GPU
std::vector<pcie_crossing> crossings_of(const std::vector<report_row>& rows, bool imagined)
{
    std::vector<pcie_crossing> found;
    std::map<std::tuple<long, const void*, std::string>, std::size_t> places;
    for (const report_row& row : rows)
        for (const noted_edge& edge : row.edges) {
            const auto& where = edge.other.where;
            const bool is_beside = where && (imagined || *where == row.where);
            // An edge between two GPUs is listed for its writer only.
            const bool is_told = where && dsp::card_of(*where) && edge.is_upstream;
            if (is_beside || is_told || !(imagined || dsp::card_of(row.where) != nullptr))
                continue;
            const noted_block& writer = edge.is_upstream ? edge.other : row.block;
            const noted_block& reader = edge.is_upstream ? row.block : edge.other;
            const auto [place, is_new] = places.emplace(
                std::tuple(writer.id, edge.buffer, row.where.name()), found.size());
            pcie_crossing& one = is_new ? found.emplace_back() : found[place->second];
            one.writer = writer.name;
            one.readers.push_back(reader.name);
            one.types.insert(writer.type + " " + reader.type);
            one.is_upload = edge.is_upstream;
            one.bytes_a_second = std::max(
                one.bytes_a_second, (edge.is_upstream ? row.input_rate : row.output_rate) *
                                        double(edge.item_bytes));
            if (where)
                one.fixes.insert("give both the same device");
            else if (!edge.other.twin.empty())
                one.fixes.insert(advice_to_use(edge.other.twin));
        }
    return found;
}

std::string crossing_list(const std::vector<report_row>& rows)
{
    const bool imagined = std::none_of(rows.begin(), rows.end(), [](const auto& row) {
        return dsp::card_of(row.where) != nullptr;
    });
    const char* verb = imagined ? "would cross" : "cross";
    std::vector<report_line> lines;
    double up = 0, down = 0;
    for (const pcie_crossing& one : crossings_of(rows, imagined)) {
        std::string fixes;
        for (const std::string& fix : one.fixes)
            fixes += "; " + fix;
        lines.push_back({fmt::format("{} {}", fmt::join(one.types, " "), fixes),
                         one.writer + " -> " + listed(one.readers), fixes, 0,
                         one.bytes_a_second});
        (one.is_upload ? up : down) += one.bytes_a_second;
    }
    if (lines.empty())
        return fmt::format("No edges {} PCIe.\n", verb);
    std::string text =
        fmt::format("These edges {} PCIe, with {}B/s up and {}B/s down in total:\n", verb,
                    with_prefix(up), with_prefix(down));
    for (const report_line& line : joined_and_sorted(lines))
        text += fmt::format("  {}: {}B/s{}\n", line.name, with_prefix(line.load), line.rest);
    return text;
}

} // namespace

std::string report_text(const std::vector<report_row>& rows,
                        const std::vector<report_bottleneck>& bottlenecks)
{
    if (rows.empty())
        return "No gr-cudsp block has been started.\n";
    std::vector<report_line> lines;
    lines.reserve(bottlenecks.size());
    for (const report_bottleneck& found : bottlenecks)
        lines.push_back({found.block.type, "", bottleneck_line(found, rows)});
    std::string text;
    for (const report_line& line : joined_and_sorted(lines))
        text += line.rest + (line.count > 1
                                 ? fmt::format("  The same holds in {} more parts of the "
                                               "flowgraph.\n",
                                               line.count - 1)
                                 : "");
    return text + block_table(rows) + crossing_list(rows);
}

} // namespace gr::cudsp
