// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "bench_case.h"

namespace gr::cudsp::bench
{

void throw_if_failed(const gr::basic_block& block);

/// Calls `meanwhile` while the blocks run in series, after they have warmed up.
void run_chain(const std::vector<gr::basic_block_sptr>& chain,
               const std::function<void()>& meanwhile);

/// Runs a case on the device and throws unless it agrees with its reference.
void check(const bench_case& subject, const std::string& device);

/// Samples a second on each output, between sources and sinks that cost nothing.
/// \param meanwhile called while the flowgraph runs, after it has warmed up
double flowgraph_rate(const gr::basic_block_sptr& block, const port_layout& layout,
                      const std::function<void()>& meanwhile);

double flowgraph_rate(const gr::basic_block_sptr& block, const port_layout& layout,
                      double seconds);

} // namespace gr::cudsp::bench
