// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstddef>
#include <optional>

namespace gr::cudsp::transport
{

/// What decides the size of a GPU block's calls and buffers.
struct block_shape {
    std::size_t inputs, outputs;
    std::size_t input_item_bytes, output_item_bytes; ///< of the widest port; 0 if there is none
    double rate;                                     ///< output items per input item
    std::size_t step;                                ///< the true output multiple
    std::size_t most_items;                          ///< the user's bound on a call
};

struct buffer_plan {
    std::size_t call_items; ///< the most output items in a call that copies: half a buffer
    std::size_t inner_call_items; ///< in any other: a whole one, as it is over once enqueued
    std::size_t multiple; ///< the output multiple that makes GNU Radio allocate such buffers
};

constexpr std::size_t largest_default_buffer = 32 << 20;

/// CUDSP_BUFFER_MIB in bytes, if it is set. Throws std::invalid_argument if it is nonsense.
std::optional<std::size_t> users_buffer_bytes();

/// What the buffers of all blocks on a card should take together.
std::size_t card_budget(std::size_t total_bytes, std::size_t free_bytes);

/// The size of a block's buffers: the user's, or from its share of the card's budget.
std::size_t buffer_bytes(const block_shape& shape, std::size_t share_bytes);

buffer_plan plan_buffers(const block_shape& shape, std::size_t buffer_bytes);

} // namespace gr::cudsp::transport
