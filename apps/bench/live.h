// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "report.h"

#include <gr-cudsp/dsp/device.h>

namespace gr::cudsp::bench
{

/// Beside stock: the cores that the FM receiver takes at a radio's pace, and the time from a
/// setter to a sink that sets the pace.
std::vector<reading> measure_live(const dsp::device& where, double seconds);

/// Beside stock: the rate and the cores of a channelizer with a receiver on each channel.
std::vector<reading> measure_branches(const dsp::device& where, double seconds);

} // namespace gr::cudsp::bench
