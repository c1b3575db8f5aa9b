// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "transport/calls/port_transport.h"

#include <chrono>
#include <optional>

namespace gr::cudsp
{

/// A base of the blocks that run on the CPU whatever their device, such as those of files.
struct host_only {
};

/// A block's place in report(), from its first start until it is destroyed. It notes the
/// neighbours at each start, since the flowgraph may be gone when the report is asked for.
class report_entry
{
public:
    report_entry(const gr::block& block, const transport::port_transport& transport);
    ~report_entry();
    report_entry(const report_entry&) = delete;
    report_entry& operator=(const report_entry&) = delete;

    void start();

    /// The last of the process's blocks to stop prints the report, if CUDSP_REPORT is set.
    void stop();

    std::string row(std::size_t name_width) const;
    std::size_t name_width() const { return d_name.size(); }

    /// One line for each of the block's edges that crosses the bus.
    /// \param imagined as if all our blocks were on one GPU
    std::string crossings(bool imagined) const;

    bool is_on_card() const;

private:
    using clock = std::chrono::steady_clock;

    struct neighbour {
        std::string name, twin;
        std::optional<dsp::device> where; ///< if it is one of ours
        bool is_upstream;
        std::size_t item_bytes;
    };

    double seconds() const;

    const gr::block& d_block;
    const transport::port_transport& d_transport;
    std::string d_name;
    std::vector<neighbour> d_neighbours;
    clock::time_point d_started, d_stopped;
    bool d_running = false;
};

} // namespace gr::cudsp
