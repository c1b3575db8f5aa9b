// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <cstdint>
#include <string>

namespace gr::cudsp
{

/// Counted since the block last started. On the CPU the bytes are 0.
struct block_stats {
    std::uint64_t calls;
    std::uint64_t uploaded_bytes; ///< a shared upload counts for the reader that came first
    std::uint64_t downloaded_bytes;
    std::uint64_t device_bytes; ///< memory that it holds now: rings, uploads and state
    double busy_seconds;        ///< on a GPU, estimated from a sample of the calls
};

/// The bottleneck, the rates of the gr-cudsp blocks, and the edges whose samples cross PCIe.
CUDSP_API std::string report();

} // namespace gr::cudsp
