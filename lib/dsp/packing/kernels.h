// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/float_math.h>

#include "dsp/packing/packed_iq.h"

/// One sample, or one byte, at a time: a GPU thread's work, and the CPU's at the edges.
namespace gr::cudsp::dsp
{

CUDSP_HOST_DEVICE inline cf32 unpacked_sample(const unpack_iq& call, std::size_t index)
{
    const std::size_t bit = (call.first + index) * 2 * call.bits;
    const int skipped = int(bit % 8);
    std::uint64_t word = 0;
    for (int byte = 0; byte < 5; byte++)
        if (8 * byte < skipped + 2 * call.bits)
            word |= std::uint64_t{call.bytes[bit / 8 + byte]} << (56 - 8 * byte);
    const auto both = std::uint32_t(word << skipped >> 32), top = ~0U << (32 - call.bits);
    return {float(std::int32_t(both & top)) * 0x1p-31F,
            float(std::int32_t(both << call.bits & top)) * 0x1p-31F};
}

/// In the low `bits`, with zeros above.
CUDSP_HOST_DEVICE inline std::uint32_t quantised(float x, int bits)
{
    const int one = 1 << (bits - 1), value = rounded<std::int16_t>(x * float(one));
    return (value < -one ? -one : value < one ? value : one - 1) & (2 * one - 1);
}

/// A byte holds parts of three values at most.
CUDSP_HOST_DEVICE inline std::uint8_t packed_byte(const pack_iq& call, std::size_t index)
{
    const auto* values = reinterpret_cast<const float*>(call.samples);
    const std::size_t first = 8 * index / call.bits;
    std::uint64_t word = 0;
    for (std::size_t value = first; value < first + 3; value++)
        word = word << call.bits |
               (value < 2 * call.count ? quantised(values[value], call.bits) : 0);
    return std::uint8_t(word >> ((first + 3) * call.bits - 8 * (index + 1)));
}

void unpack_iq_cuda(const unpack_iq& call, const queue& on);
void pack_iq_cuda(const pack_iq& call, const queue& on);

} // namespace gr::cudsp::dsp
