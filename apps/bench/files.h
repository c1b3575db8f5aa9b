// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "report.h"

#include <gr-cudsp/dsp/device.h>

namespace gr::cudsp::bench
{

/// From an int16 file in the page cache: the FM receiver and the spectrum monitor beside stock
/// and beside plain reads, and cudsp-channel beside a plain write. The files go in TMPDIR.
std::vector<reading> measure_files(const dsp::device& where, double seconds);

} // namespace gr::cudsp::bench
