// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "blocks/base/report_text.h"
#include "transport/calls/port_transport.h"

#include <chrono>

namespace gr::cudsp
{

/// A base of the blocks that run on the CPU whatever their device, such as those of files.
struct host_only {
};

/// What report() calls blocks that have no alias, from their next start on.
CUDSP_API void
name_blocks(const std::vector<std::pair<gr::basic_block_sptr, std::string>>& names);

struct watched_part;

/// A block's place in report(), from its first start until it is destroyed. It notes the
/// neighbours at each start, since the flowgraph may be gone when the report is asked for.
class report_entry
{
public:
    report_entry(gr::block& block, const transport::port_transport& transport);
    ~report_entry();
    report_entry(const report_entry&) = delete;
    report_entry& operator=(const report_entry&) = delete;

    void start();

    /// The last of the process's blocks to stop prints the report, if CUDSP_REPORT is set.
    void stop();

    report_row row() const;
    const watched_part& part() const { return *d_part; }

private:
    using clock = std::chrono::steady_clock;

    gr::block& d_block;
    const transport::port_transport& d_transport;
    noted_block d_noted{};
    std::vector<noted_edge> d_edges;
    std::shared_ptr<watched_part> d_part;
    clock::time_point d_started, d_stopped;
    bool d_running = false;
};

} // namespace gr::cudsp
