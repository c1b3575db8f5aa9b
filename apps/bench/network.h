// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "report.h"

#include <gr-cudsp/dsp/device.h>

namespace gr::cudsp::bench
{

/// On loopback: the rate of a bare recvmmsg loop, then the loss and the cores of the UDP and
/// DIFI sources at 80% of that rate, alone and into a spectrum monitor.
std::vector<reading> measure_udp_sources(const dsp::device& where, double seconds);

/// On loopback, beside stock: the rate of the UDP and DIFI sinks.
std::vector<reading> measure_udp_sinks(const dsp::device& where, double seconds);

} // namespace gr::cudsp::bench
