// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/buffers/buffer_plan.h"

#include "core/arithmetic.h"
#include "core/environment.h"
#include "transport/scheduler.h"

#include <algorithm>

namespace gr::cudsp::transport
{
namespace
{

constexpr std::size_t mebibyte = 1 << 20;
constexpr std::size_t largest_card_budget = 512 * mebibyte;
constexpr std::size_t least_default_buffer = 4 * mebibyte;

// A block with many ports has calls that are large enough with smaller buffers.
constexpr std::size_t all_ports_of_a_block = 256 * mebibyte;
constexpr std::size_t device_page = 2 * mebibyte;
constexpr std::size_t bytes_a_branch = mebibyte / 2;

/// Whether it splits one stream among many narrower ports, or joins them into one.
bool is_bank(const block_shape& shape)
{
    const double in = double(shape.input_item_bytes) / shape.rate,
                 out = double(shape.output_item_bytes);
    // A channelizer may oversample.
    return (shape.inputs == 1 && shape.outputs > 4 && double(shape.outputs) * out <= 4 * in) ||
           (shape.outputs == 1 && shape.inputs > 4 && double(shape.inputs) * in <= 4 * out);
}

} // namespace

std::optional<std::size_t> users_buffer_bytes()
{
    const auto size = dsp::whole_number_in("CUDSP_BUFFER_MIB", 1, 1024);
    return size ? std::optional(*size * mebibyte) : std::nullopt;
}

std::size_t card_budget(std::size_t total_bytes, std::size_t free_bytes)
{
    return std::min({largest_card_budget, total_bytes / 8, free_bytes / 2});
}

std::size_t buffer_bytes(const block_shape& shape, std::size_t share_bytes)
{
    // Each call of such a block starts a call in each of its branches, so it must be long.
    if (is_bank(shape))
        return users_buffer_bytes().value_or(
            std::clamp(std::max(shape.inputs, shape.outputs) * bytes_a_branch,
                       largest_default_buffer, all_ports_of_a_block / 2));
    const std::size_t shared =
        dsp::round_down(share_bytes / std::max(shape.inputs, shape.outputs), device_page);
    const std::size_t wanted = users_buffer_bytes().value_or(
        std::clamp(shared, least_default_buffer, largest_default_buffer));
    return std::min(
        wanted, std::max(device_page, all_ports_of_a_block / (shape.inputs + shape.outputs)));
}

buffer_plan plan_buffers(const block_shape& shape, std::size_t buffer_bytes)
{
    // The widest port gets the whole size, and the others as much as lasts equally long.
    const double widest =
        std::max(double(shape.output_item_bytes), shape.input_item_bytes / shape.rate);
    const std::size_t half = std::min(std::size_t(buffer_bytes / widest) / 2, shape.most_items);
    const std::size_t multiple =
        shape.inputs
            ? std::min(half, scheduler::multiple_for_reader(std::size_t(2 * half / shape.rate),
                                                            shape.input_item_bytes, shape.rate))
            : half;
    return {
        std::max(shape.step, dsp::round_down(half, shape.step)),
        std::max(shape.step, dsp::round_down(std::min(2 * half, shape.most_items), shape.step)),
        std::max(shape.step, multiple)};
}

} // namespace gr::cudsp::transport
