// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/tables.h"

namespace gr::cudsp::dsp
{

/// Writes the taps that delay by delay_filter_latency and a fraction from 0 to 1.
void design_delay_filter(double fraction, float* filter);

/// Those of evenly spaced fractions, 0 and 1 among them.
const std::vector<filter_row>& delay_filter_rows();

} // namespace gr::cudsp::dsp
