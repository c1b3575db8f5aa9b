// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/device.h>

#include <gnuradio/basic_block.h>

namespace gr::cudsp::bench
{

/// A block that sends complex samples to the GPU and back with no arithmetic, in four slices
/// on four streams: the ceiling of a 1:1 block with that many ports.
gr::basic_block_sptr make_round_trip(int port_count, const dsp::device& gpu);

} // namespace gr::cudsp::bench
