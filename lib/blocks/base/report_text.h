// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/device.h>

#include <optional>
#include <string>
#include <vector>

namespace gr::cudsp
{

/// What report() knows of a block, ours or not. It is noted when the flowgraph starts.
struct noted_block {
    long id;
    std::string name, type;
    std::string twin;                 ///< of a stock block, if it has one
    std::optional<dsp::device> where; ///< if it is ours, and not bound to the host
    bool is_source;
};

struct noted_edge {
    noted_block other;
    bool is_upstream;
    const void* buffer; ///< the same for all readers of one output
    std::size_t item_bytes;
};

/// One of our blocks, with its rates since it started.
struct report_row {
    noted_block block;
    dsp::device where;
    std::vector<noted_edge> edges;
    double input_rate, output_rate; ///< in items a second
    double busy;                    ///< a share of the time
};

/// The block that held up the blocks joined to it for the largest share of the time.
struct report_bottleneck {
    noted_block block;
    double share;
};

std::string report_text(const std::vector<report_row>& rows,
                        const std::vector<report_bottleneck>& bottlenecks);

} // namespace gr::cudsp
