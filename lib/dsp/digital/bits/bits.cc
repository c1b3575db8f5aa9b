// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/digital/bits/bits.h"

namespace gr::cudsp::dsp::operations
{
namespace
{

io_layout bytes_to_bytes(std::int64_t taken = 1, std::int64_t made = 1)
{
    return {one_port<std::uint8_t>(), one_port<std::uint8_t>(),
            item_counts{std::size_t(taken), std::size_t(made)}};
}

input_bytes bytes_in(const call& piece)
{
    return {piece.in<std::uint8_t>(), piece.pitches().input};
}

output_bytes bytes_out(const call& piece)
{
    return {piece.out<std::uint8_t>(), piece.pitches().output};
}

/// \param coding as digital::diff_coding_type, in which 1 is NRZI
step_coding coding_of(std::int64_t modulus, std::int64_t coding)
{
    if (check_count("the coding", coding, 0, 1) == 1 && modulus != 2)
        reject("modulus", std::to_string(modulus), "2 for NRZI");
    return {divisor(modulus), unsigned(coding)};
}

} // namespace

binary_slicer::binary_slicer(const placement& at)
    : operation(at, {one_port<float>(), one_port<std::uint8_t>()})
{
    d_layout.has_state = false;
}

outcome binary_slicer::process(const call& piece)
{
    run_tasks(slice_bit{{piece.in<float>(), 0}, bytes_out(piece)},
              {0, std::int64_t(piece.noutput_items)}, queue_of(*this, piece));
    return piece;
}

pack_k_bits::pack_k_bits(const placement& at, std::int64_t k)
    : operation(at, bytes_to_bytes(k, 1)), d_k(int(k))
{
    d_layout.has_state = false;
    d_layout.places_tags = true;
}

outcome pack_k_bits::process(const call& piece)
{
    run_tasks(pack_byte{bytes_in(piece), bytes_out(piece), d_k},
              {0, std::int64_t(piece.noutput_items)}, queue_of(*this, piece));
    return piece;
}

unpack_k_bits::unpack_k_bits(const placement& at, std::int64_t k)
    : operation(at, bytes_to_bytes(1, k)), d_k(int(k))
{
    d_layout.has_state = false;
}

outcome unpack_k_bits::process(const call& piece)
{
    run_tasks(unpack_byte{bytes_in(piece), bytes_out(piece), d_k},
              {0, std::int64_t(piece.ninput_items)}, queue_of(*this, piece));
    return piece;
}

diff_decoder::diff_decoder(const placement& at, std::int64_t modulus, std::int64_t coding)
    : operation(at, bytes_to_bytes()), d_coding(coding_of(modulus, coding))
{
    hold_streams();
    d_layout.history = 2;
}

outcome diff_decoder::process(const call& piece)
{
    run_tasks(decode_step{bytes_in(piece), bytes_out(piece), d_coding},
              {0, std::int64_t(piece.noutput_items), streams()}, queue_of(*this, piece));
    return piece;
}

diff_encoder::diff_encoder(const placement& at, std::int64_t modulus, std::int64_t coding)
    : operation(at, bytes_to_bytes()), d_coding(coding_of(modulus, coding)),
      d_totals(where(), hold_streams())
{
}

outcome diff_encoder::process(const call& piece)
{
    const queue on = queue_of(*this, piece);
    const step_blocks steps{bytes_in(piece), std::int64_t(piece.noutput_items), d_coding};
    const std::size_t count = ceil_div(piece.noutput_items, step_blocks::length);
    const task_range blocks{0, std::int64_t(count), streams()};
    auto* sums = d_blocks.reserve<std::uint64_t>(where(), 2 * count * streams());
    auto* totals = sums + count * streams();
    run_tasks(sum_steps{steps, {sums, count}}, blocks, on);
    run_scan<running_sum>(
        {{}, sums, totals, d_totals.data(), count, streams(), {1, count}, {1, count}}, d_levels,
        on);
    run_tasks(encode_steps{steps, {sums, count}, {totals, count}, bytes_out(piece)}, blocks,
              on);
    return piece;
}

void diff_encoder::reset()
{
    zero(where(), d_totals.data(), streams() * sizeof(std::uint64_t), stream());
}

} // namespace gr::cudsp::dsp::operations
