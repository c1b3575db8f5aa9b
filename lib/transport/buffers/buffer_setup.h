// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gnuradio/block.h>

/// Fits the buffers of a connected flowgraph, which has not begun to work, to our blocks.
namespace gr::cudsp::transport
{

/// What a stock buffer holds, given its user's bounds, of which a negative one is not set.
std::size_t stock_buffer_items(std::size_t item_bytes, long least_items, long most_items);

/// Replaces by a ring each stock buffer that one of our blocks reads or writes, or that is too
/// small for branches that meet again.
void put_rings_in_place(const std::vector<gr::block_sptr>& blocks);

/// Shares the delay that we allow ourselves among the rings. The drivers must be known.
void bound_delay(const std::vector<gr::block_sptr>& blocks);

} // namespace gr::cudsp::transport
