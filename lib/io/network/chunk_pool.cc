// SPDX-License-Identifier: GPL-3.0-or-later
#include "io/network/chunk_pool.h"

#include <sys/mman.h>

#include <utility>

namespace gr::cudsp::io
{
namespace
{

constexpr std::size_t chunks_mapped_at_once = 8;

/// A stream that fills a chunk in less is fast.
constexpr std::chrono::milliseconds quick_chunk{100};

std::shared_ptr<std::uint8_t> reserve_pages(std::size_t bytes)
{
    void* memory =
        mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        throw std::bad_alloc();
    return {static_cast<std::uint8_t*>(memory), [bytes](void* start) { munmap(start, bytes); }};
}

} // namespace

chunk_pool::chunk_pool(std::size_t bytes)
    : d_chunks(std::max<std::size_t>(bytes / chunk_bytes, 2)),
      d_memory(reserve_pages(d_chunks * chunk_bytes))
{
    for (std::size_t end = d_chunks; end; end--)
        d_free.push_back(d_memory.get() + (end - 1) * chunk_bytes);
    map_pages(0, std::min(d_chunks, chunks_mapped_at_once));
}

// It keeps what the pages hold. Before Linux 5.14 it fails, and they are mapped when written.
void chunk_pool::map_pages(std::size_t first_chunk, std::size_t end_chunk) const
{
    constexpr int populate_write = 23; // MADV_POPULATE_WRITE, which older headers lack
    for (std::size_t chunk = first_chunk; chunk < end_chunk; chunk++)
        madvise(d_memory.get() + chunk * chunk_bytes, chunk_bytes, populate_write);
}

std::shared_ptr<std::uint8_t> chunk_pool::take()
{
    const std::lock_guard lock(d_mutex);
    if (d_free.empty())
        return nullptr;
    const auto now = packet_clock::now();
    if (now - std::exchange(d_last_take, now) < quick_chunk && !d_mapping.valid())
        d_mapping = std::async(std::launch::async,
                               [this] { map_pages(chunks_mapped_at_once, d_chunks); });
    std::uint8_t* chunk = d_free.back();
    d_free.pop_back();
    return {chunk, [pool = shared_from_this()](std::uint8_t* used) {
                const std::lock_guard lock(pool->d_mutex);
                pool->d_free.push_back(used);
            }};
}

} // namespace gr::cudsp::io
