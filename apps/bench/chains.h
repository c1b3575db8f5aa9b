// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "report.h"

#include <gr-cudsp/dsp/device.h>

namespace gr::cudsp::bench
{

/// What chains of cheap blocks cost on a GPU: their share of the copy bandwidth, the time that
/// a few samples take to pass, and their memory.
std::vector<reading> measure_chains(const dsp::device& gpu, double seconds);

} // namespace gr::cudsp::bench
