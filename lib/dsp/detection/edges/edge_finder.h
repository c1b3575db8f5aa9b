// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/queue.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace gr::cudsp::dsp
{

/// `count` flags, `stride` apart. A flag is set if it is above zero.
struct flag_stream {
    const std::int16_t* flags;
    std::size_t count, stride;
};

/// What a kernel tells the host of a tile of flags. A tile that is all of one kind needs no
/// bits, so little crosses PCIe unless there are edges.
struct flag_tiles {
    static constexpr std::size_t tile_flags = 1 << 13, word_flags = 32;
    enum kind : std::uint8_t { all_clear, all_set, mixed };

    kind* kinds;
    std::uint32_t* bits; ///< of a mixed tile's flags, the first in the lowest bit
};

/// Finds where flags on a device change, for a host that turns those places into tags.
class CUDSP_API edge_finder
{
public:
    /// The flags that differ from the one before, in order. It waits for the device, and the
    /// result lasts until the next call.
    const std::vector<std::size_t>& find(const flag_stream& stream, bool was_set,
                                         const queue& on);

private:
    flag_tiles reserve(const device& where, std::size_t tiles);

    std::shared_ptr<void> d_memory;
    std::size_t d_tiles = 0;
    std::vector<std::size_t> d_edges;
};

void pack_flags_cuda(const flag_stream& stream, const flag_tiles& to, const queue& on);

} // namespace gr::cudsp::dsp
