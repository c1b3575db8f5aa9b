// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "io/network/packet.h"

#include <future>
#include <mutex>
#include <vector>

namespace gr::cudsp::io
{

/// The memory of a queue of packets. A chunk comes back when its last packet is let go, and is
/// the next to be used, so a reader that keeps up touches only two or three.
///
/// The first write to a page can be slower than a network, at 0.5 GB/s in a virtual machine. So
/// some chunks get their pages at once, and the others as soon as the stream proves fast.
class chunk_pool : public std::enable_shared_from_this<chunk_pool>
{
public:
    static constexpr std::size_t chunk_bytes = 8 << 20;

    explicit chunk_pool(std::size_t bytes);

    /// Gives all chunks their pages now, before the first take().
    void map_all() const { map_pages(0, d_chunks); }

    /// Null if all are in use.
    std::shared_ptr<std::uint8_t> take();

private:
    void map_pages(std::size_t first_chunk, std::size_t end_chunk) const;

    std::size_t d_chunks;
    std::shared_ptr<std::uint8_t> d_memory;
    std::mutex d_mutex;
    std::vector<std::uint8_t*> d_free;
    packet_clock::time_point d_last_take;
    std::future<void> d_mapping; ///< last, since it is waited for before the memory goes
};

} // namespace gr::cudsp::io
