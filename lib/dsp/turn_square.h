// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <hwy/highway.h>

#include <algorithm>
#include <cstring>

namespace gr::cudsp::dsp
{

/// Transposes a square whose rows are one vector. Pitches are in bytes.
template <std::size_t Bytes>
HWY_INLINE void turn_square(const std::uint8_t* from, std::size_t from_pitch, std::uint8_t* to,
                            std::size_t to_pitch)
{
    namespace hn = hwy::HWY_NAMESPACE;
    const hn::Full128<std::uint8_t> bytes;
    const hn::Full128<hwy::UnsignedFromSize<std::min<std::size_t>(Bytes, 8)>> d;
    const auto load = [&](int row) {
        return hn::BitCast(d, hn::LoadU(bytes, from + row * from_pitch));
    };
    const auto store_zipped = [&](auto a, auto b, int row) {
        hn::StoreU(hn::BitCast(bytes, hn::InterleaveLower(d, a, b)), bytes,
                   to + row * to_pitch);
        hn::StoreU(hn::BitCast(bytes, hn::InterleaveUpper(d, a, b)), bytes,
                   to + (row + 1) * to_pitch);
    };
    if constexpr (Bytes == 4) {
        const auto r0 = load(0), r1 = load(1), r2 = load(2), r3 = load(3);
        store_zipped(hn::InterleaveLower(d, r0, r2), hn::InterleaveLower(d, r1, r3), 0);
        store_zipped(hn::InterleaveUpper(d, r0, r2), hn::InterleaveUpper(d, r1, r3), 2);
    } else if constexpr (Bytes == 8) {
        store_zipped(load(0), load(1), 0);
    } else {
        std::memcpy(to, from, Bytes);
    }
}

} // namespace gr::cudsp::dsp
