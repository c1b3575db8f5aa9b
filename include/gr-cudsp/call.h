// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/call.h>

namespace gr::cudsp
{

using dsp::call;
using dsp::item_counts;

/// The one input and the one output that a block uses for now.
struct route {
    std::size_t input, output;
};

} // namespace gr::cudsp
