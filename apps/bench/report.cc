// SPDX-License-Identifier: GPL-3.0-or-later
#include "report.h"

#include "on_device.h"

#include <spdlog/fmt/fmt.h>
#include <spdlog/fmt/ranges.h>

#include <iomanip>
#include <sstream>

namespace gr::cudsp::bench
{
namespace
{

struct column {
    const char *key, *heading;
    bool is_share;
};

constexpr column columns[] = {
    {"device", "on GPU", false},
    {"roofline_share", "roofline", true},
    {"cupy", "CuPy", false},
    {"torch", "PyTorch", false},
    {"flowgraph", "host-host", false},
    {"round_trip_share", "of bus", true},
    {"cpu", "CPU", false},
    {"stock", "stock", false},
    {"cpu_call", "CPU call", false},
    {"scipy", "SciPy", false},
};

std::string cell(const row& line, const column& which)
{
    const auto found = line.figures.find(which.key);
    if (found == line.figures.end())
        return "-";
    if (which.is_share)
        return fmt::format("{:.0f}%", 100 * found->second);
    const double millions = found->second / 1e6;
    return fmt::format("{:.{}f}", millions, millions < 10 ? 2 : millions < 100 ? 1 : 0);
}

std::string sweep_summary(const std::vector<row>& rows)
{
    std::map<std::string, std::vector<double>> series;
    for (const row& line : rows)
        if (!line.sweep.empty() && line.figures.count("roofline_share"))
            series[line.sweep].push_back(100 * line.figures.at("roofline_share"));
    std::string text;
    for (const auto& [name, shares] : series)
        text += fmt::format("{}: median {:.0f}% of roofline, least {:.0f}%, {} cases\n", name,
                            median(shares), *std::min_element(shares.begin(), shares.end()),
                            shares.size());
    return text;
}

std::string quoted(const std::string& text)
{
    std::ostringstream stream;
    stream << std::quoted(text);
    return stream.str();
}

} // namespace

std::string to_table(const report& results)
{
    std::string text = fmt::format("GPU: {}\nCPU: {}\n", results.gpu, results.cpu);
    for (const reading& one : results.readings)
        text += fmt::format("{}: {:.4g} {}\n", one.name, one.value, one.unit);
    if (std::all_of(results.rows.begin(), results.rows.end(), [](const row& line) {
            return line.figures.empty() && line.failure.empty();
        }))
        return text;

    const std::string title = "MS/s on each output";
    std::size_t width = title.size();
    for (const row& line : results.rows)
        width = std::max(width, line.name.size());
    std::vector<column> shown;
    text += fmt::format("\n{:{}}", title, width);
    for (const column& which : columns) {
        const auto has_it = [&](const row& line) { return line.figures.count(which.key); };
        if (std::any_of(results.rows.begin(), results.rows.end(), has_it)) {
            shown.push_back(which);
            text += fmt::format("{:>10}", which.heading);
        }
    }
    for (const row& line : results.rows) {
        text += fmt::format("\n{:{}}", line.name, width);
        for (const column& which : shown)
            text += fmt::format("{:>10}", cell(line, which));
        if (!line.failure.empty())
            text += "  FAILED: " + line.failure;
    }
    return text + "\n" + sweep_summary(results.rows);
}

std::string to_json(const report& results)
{
    std::vector<std::string> readings, rows;
    readings.reserve(results.readings.size());
    for (const reading& one : results.readings)
        readings.push_back(fmt::format(R"({{"name": {}, "value": {:.6g}, "unit": {}}})",
                                       quoted(one.name), one.value, quoted(one.unit)));
    for (const row& line : results.rows) {
        std::string fields =
            fmt::format(R"("name": {}, "sweep": {}, "failure": {})", quoted(line.name),
                        quoted(line.sweep), quoted(line.failure));
        for (const auto& [key, value] : line.figures)
            fields += fmt::format(", {}: {:.6g}", quoted(key), value);
        rows.push_back("{" + fields + "}");
    }
    return fmt::format(
        "{{\"gpu\": {}, \"cpu\": {},\n\"readings\": [\n{}],\n\"cases\": [\n{}]}}\n",
        quoted(results.gpu), quoted(results.cpu), fmt::join(readings, ",\n"),
        fmt::join(rows, ",\n"));
}

} // namespace gr::cudsp::bench
