// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/detection/edges/edge_finder.h"

#include <gr-cudsp/dsp/memory.h>

#include "core/arithmetic.h"
#include "core/vectorised.h"
#include "device/runtime.h"

#include <algorithm>

namespace gr::cudsp::dsp
{
namespace
{

constexpr std::size_t tile_flags = flag_tiles::tile_flags, word_flags = flag_tiles::word_flags;

void pack_tile(const flag_stream stream, std::size_t tile, const flag_tiles& to)
{
    const std::int16_t* flags = stream.flags + tile * tile_flags * stream.stride;
    const std::size_t count = std::min(tile_flags, stream.count - tile * tile_flags);
    std::int16_t least = INT16_MAX, most = INT16_MIN;
    for (std::size_t i = 0; i < count; i++) {
        least = std::min(least, flags[i * stream.stride]);
        most = std::max(most, flags[i * stream.stride]);
    }
    to.kinds[tile] = most <= 0   ? flag_tiles::all_clear
                     : least > 0 ? flag_tiles::all_set
                                 : flag_tiles::mixed;
    for (std::size_t first = 0; first < count && least <= 0 && most > 0; first += word_flags) {
        const auto width = std::uint32_t(std::min(word_flags, count - first));
        std::uint32_t word = 0;
        for (std::uint32_t bit = 0; bit < width; bit++)
            word |= std::uint32_t(flags[(first + bit) * stream.stride] > 0) << bit;
        to.bits[(tile * tile_flags + first) / word_flags] = word;
    }
}

void pack_flags_cpu(const flag_stream& stream, const flag_tiles& to, const queue&)
{
    vectorised([&] {
        for (std::size_t tile = 0; tile * tile_flags < stream.count; tile++)
            if (stream.stride == 1) // as a constant
                pack_tile({stream.flags, stream.count, 1}, tile, to);
            else
                pack_tile(stream, tile, to);
    });
}

} // namespace

flag_tiles edge_finder::reserve(const device& where, std::size_t tiles)
{
    constexpr std::size_t tile_words = tile_flags / word_flags;
    if (tiles > d_tiles) {
        const std::size_t room = next_power_of_two(tiles);
        d_memory = allocate_pinned(where, room * (tile_words * sizeof(std::uint32_t) + 1));
        d_tiles = room;
    }
    auto* bits = static_cast<std::uint32_t*>(d_memory.get());
    return {reinterpret_cast<flag_tiles::kind*>(bits + d_tiles * tile_words), bits};
}

const std::vector<std::size_t>& edge_finder::find(const flag_stream& stream, bool was_set,
                                                  const queue& on)
{
    d_edges.clear();
    if (!stream.count)
        return d_edges;
    const flag_tiles packed = reserve(on.where, ceil_div(stream.count, tile_flags));
    CUDSP_KERNEL(on.where, pack_flags)(stream, packed, on);
    wait(on.where, on.stream);

    for (std::size_t first = 0; first < stream.count; first += tile_flags) {
        if (const auto kind = packed.kinds[first / tile_flags]; kind != flag_tiles::mixed) {
            if (std::exchange(was_set, kind == flag_tiles::all_set) != bool(kind))
                d_edges.push_back(first);
            continue;
        }
        const std::size_t end = std::min(first + tile_flags, stream.count);
        for (std::size_t place = first; place < end; place += word_flags) {
            const std::uint32_t word = packed.bits[place / word_flags];
            std::uint32_t changes = word ^ (word << 1 | std::uint32_t(was_set));
            for (; changes; changes &= changes - 1)
                if (const std::size_t edge = place + __builtin_ctz(changes); edge < end)
                    d_edges.push_back(edge);
            was_set = word >> (word_flags - 1);
        }
    }
    return d_edges;
}

} // namespace gr::cudsp::dsp
