// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/gather/element_map.h"

#include "dsp/gather/gather.h"

#include <cstring>

namespace gr::cudsp::dsp
{

element_map::element_map(const device& where, std::size_t element_bytes,
                         const std::vector<std::size_t>& input_vlens,
                         const std::vector<std::vector<source>>& sources)
    : d_element_bytes(element_bytes),
      d_word_bytes(std::min(element_bytes & -element_bytes, sizeof(widest_word)))
{
    const auto element_words = std::uint32_t(element_bytes / d_word_bytes);
    std::vector<column> columns;
    std::vector<strip> strips;
    for (std::uint32_t port = 0; port < sources.size(); port++) {
        const std::size_t item_bytes = sources[port].size() * element_bytes;
        d_widest_output = std::max(d_widest_output, item_bytes);
        const auto words = std::uint32_t(item_bytes / d_word_bytes);
        for (std::uint32_t first = 0; first < words && where.is_gpu(); first += widest_strip)
            strips.push_back({port, first, std::min(widest_strip, words - first), words,
                              std::uint32_t(columns.size())});
        std::size_t to = 0;
        for (const auto [input, element] : sources[port]) {
            const std::size_t from = element * element_bytes, vlen = input_vlens[input];
            if (where.is_gpu())
                columns.push_back(
                    {input, element * element_words, std::uint32_t(vlen * element_words)});
            else if (to && d_runs.back().input == input &&
                     d_runs.back().from + d_runs.back().bytes == from)
                d_runs.back().bytes += element_bytes;
            else
                d_runs.push_back(
                    {input, from, vlen * element_bytes, port, to, item_bytes, element_bytes});
            to += element_bytes;
        }
    }
    d_columns = {where, columns};
    d_strips = {where, strips};
}

void element_map::process(const call& piece, const queue& on)
{
    if (!on.where.is_gpu())
        return process_on_cpu(piece);
    if constexpr (CUDSP_HAVE_CUDA)
        if (piece.noutput_items)
            process_on_gpu(piece, on);
}

// Each run is moved for a tile of items, which stays in the cache for the next run.
void element_map::process_on_cpu(const call& piece) const
{
    const std::size_t tile = std::clamp<std::size_t>((8 << 10) / d_widest_output, 4, 256);
    for (std::size_t first = 0; first < piece.noutput_items; first += tile) {
        const std::size_t items = std::min(tile, piece.noutput_items - first);
        for (const run one : d_runs) {
            const char* from = piece.in<char>(one.input) + first * one.input_bytes + one.from;
            char* to = piece.out<char>(one.output) + first * one.output_bytes + one.to;
            const auto move = [&](std::size_t bytes) {
                for (std::size_t i = 0; i < items; i++)
                    std::memcpy(to + i * one.output_bytes, from + i * one.input_bytes, bytes);
            };
            if (one.bytes <= sizeof(widest_word) && !(one.bytes & (one.bytes - 1)))
                with_word(one.bytes, [&](auto word) { move(sizeof(word)); });
            else
                move(one.bytes);
        }
    }
}

} // namespace gr::cudsp::dsp
