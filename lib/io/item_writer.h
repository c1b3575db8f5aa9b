// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "io/descriptor.h"

#include <atomic>
#include <cstdint>

namespace gr::cudsp::io
{

/// A write of much less costs more for each byte.
constexpr std::size_t quick_write_bytes = 256 << 10;

/// Writes items to a file or a stream, at its descriptor's position, and keeps none back.
class CUDSP_API item_writer
{
public:
    item_writer(descriptor opened, std::size_t item_bytes);

    /// Waits for room in a stream: see descriptor::becomes_ready(). If it throws, what was
    /// written stays, and a later call first completes an item that was cut.
    void write(const void* items, std::size_t count);

    /// Whole items. Any thread may ask.
    std::uint64_t written() const { return d_bytes / d_item_bytes; }

private:
    std::size_t write_some(const char* bytes, std::size_t size);

    descriptor d_file;
    std::size_t d_item_bytes;
    std::atomic<std::uint64_t> d_bytes = 0;
    std::string d_rest_of_item;
};

} // namespace gr::cudsp::io
