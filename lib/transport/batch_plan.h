// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstddef>

namespace gr::cudsp::transport
{

/// What decides the size of a GPU block's calls and buffers.
struct block_shape {
    std::size_t ports;            ///< inputs and outputs together
    std::size_t input_item_bytes; ///< 0 for a source
    std::size_t output_item_bytes;
    double rate;            ///< output items per input item
    std::size_t step;       ///< the true output multiple
    std::size_t most_items; ///< the user's bound on a call
};

struct batch_plan {
    std::size_t call_items; ///< the most output items in a call: half a buffer
    std::size_t multiple;   ///< the output multiple that makes GNU Radio allocate such buffers
};

/// CUDSP_BUFFER_MIB in bytes. Throws std::invalid_argument if it is set to nonsense.
std::size_t buffer_cap_bytes();

/// The fewest items that fill whole pages. A stock buffer holds a multiple of that.
std::size_t items_in_whole_pages(std::size_t item_bytes);

batch_plan plan_batch(const block_shape& shape, std::size_t cap_bytes);

} // namespace gr::cudsp::transport
