// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gnuradio/block.h>

#include <map>

namespace gr::cudsp::transport
{

/// The items that each buffer must hold at which branches part, where the branches meet again.
///
///     fork --+--------------------------> join
///            +--> filter --> frames ---->
///
/// The join takes nothing from the fork until a whole frame has passed the lower branch, so the
/// fork must hold a frame. GNU Radio sizes a buffer only for the blocks that read it directly.
///
/// \param blocks a connected flowgraph
std::map<gr::buffer_sptr, double> needs_of_rejoins(const std::vector<gr::block_sptr>& blocks);

} // namespace gr::cudsp::transport
