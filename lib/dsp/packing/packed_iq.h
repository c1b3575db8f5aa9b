// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/complex.h>

#include "device/queue.h"

#include <cstdint>

/// Complex samples as signed integers of 4 to 16 bits, I then Q, with the most significant bit
/// first and nothing between them. The integer 2^(bits - 1) stands for 1. The arrays are in the
/// device's memory.
namespace gr::cudsp::dsp
{

/// The bytes that so many samples touch.
CUDSP_HOST_DEVICE constexpr std::size_t packed_bytes(std::size_t samples, int bits)
{
    return (samples * bits + 3) / 4;
}

/// Reads `count` samples, from the one numbered `first`.
struct CUDSP_API unpack_iq {
    const std::uint8_t* bytes;
    std::size_t first, count;
    int bits;
    cf32* samples;

    void enqueue(const queue& on) const;
};

/// Rounds and saturates; NaN gives 0. Zeros fill the last byte.
struct CUDSP_API pack_iq {
    const cf32* samples;
    std::size_t count;
    int bits;
    std::uint8_t* bytes;

    void enqueue(const queue& on) const;
};

} // namespace gr::cudsp::dsp
