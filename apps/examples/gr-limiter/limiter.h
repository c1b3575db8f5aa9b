// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/elementwise.h>

namespace gr::limiter
{

/// Limits each sample's magnitude to the parameter "level", and keeps its phase.
std::shared_ptr<cudsp::elementwise_block> make_clipper(float level,
                                                       const std::string& device = "auto");

/// Gives the largest magnitude of each `length` samples.
std::shared_ptr<cudsp::sync_decimator> make_peak_meter(unsigned length,
                                                       const std::string& device = "auto");

} // namespace gr::limiter
