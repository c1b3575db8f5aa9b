// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/call.h>

#include <vector>

namespace gr::cudsp
{

using dsp::call;
using dsp::item_counts;

/// The one input and the one output that a block uses for now.
struct route {
    std::size_t input, output;
};

/// The items on each port of a block whose ports go at different rates, without the history.
struct port_counts {
    std::vector<std::size_t> needed;      ///< the block sets it in ninput_items_required()
    std::vector<std::size_t> waiting;     ///< what process() may read
    std::vector<std::size_t> taken, made; ///< zeros, to which process() adds
};

} // namespace gr::cudsp
