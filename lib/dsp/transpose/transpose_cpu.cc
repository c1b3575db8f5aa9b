// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/common/interruption.h"
#include "dsp/transpose/kernels.h"

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include <array>
#include <cstring>

namespace gr::cudsp::dsp
{
namespace
{

// Memory sets the pace here, so the 128-bit vectors that every processor has are enough.
namespace hn = hwy::HWY_NAMESPACE;
constexpr std::size_t vector_bytes = 16, line_bytes = 64;

/// A tile's rows are too short for the processor to see them coming.
HWY_INLINE void prefetch(const std::uint8_t* row, std::size_t bytes)
{
    for (std::size_t at = 0; at < bytes; at += line_bytes)
        hwy::Prefetch(row + at);
}

/// Transposes a square whose rows are one vector. Pitches are in bytes.
template <std::size_t Bytes>
HWY_INLINE void turn_square(const std::uint8_t* from, std::size_t from_pitch, std::uint8_t* to,
                            std::size_t to_pitch)
{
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

/// A tile is turned into a buffer and copied out from there. Rows a power of two apart share
/// their cache sets, so each side must finish a cache line when it touches it.
template <std::size_t Bytes>
class cpu_transpose final : public frame_kernel
{
public:
    explicit cpu_transpose(const frame_shape& from) : d_from(from) {}

    void run(const void* input, void* output, int frames, stream_handle) override
    {
        const auto [width, height] = d_from;
        for (std::size_t start = 0; start < frames * width * height; start += width * height)
            for (std::size_t top = 0; top < height; top += side)
                for (std::size_t left = 0; left < width; left += side)
                    turn_tile(static_cast<const std::uint8_t*>(input) +
                                  (start + top * width + left) * Bytes,
                              static_cast<std::uint8_t*>(output) +
                                  (start + left * height + top) * Bytes,
                              std::min(side, height - top), std::min(side, width - left));
    }

private:
    static constexpr std::size_t side = Bytes == 4 ? 128 : 64;
    static constexpr std::size_t square = vector_bytes / Bytes;
    static constexpr std::size_t pitch = side * Bytes + line_bytes;
    static constexpr std::size_t ahead = 4; ///< rows

    void turn_tile(const std::uint8_t* from, std::uint8_t* to, std::size_t rows,
                   std::size_t columns)
    {
        const std::size_t from_pitch = d_from.width * Bytes, to_pitch = d_from.height * Bytes;
        interruption_point(rows * columns);
        std::uint8_t* const tile = d_tile.data();
        for (std::size_t top = 0; top < rows; top += square) {
            for (std::size_t r = top + ahead; r < std::min(rows, top + ahead + square); r++)
                prefetch(from + r * from_pitch, columns * Bytes);
            std::size_t left = 0;
            for (; top + square <= rows && left + square <= columns; left += square)
                turn_square<Bytes>(from + top * from_pitch + left * Bytes, from_pitch,
                                   tile + left * pitch + top * Bytes, pitch);
            for (std::size_t r = top; r < std::min(rows, top + square); r++)
                for (std::size_t c = left; c < columns; c++)
                    std::memcpy(tile + c * pitch + r * Bytes, from + r * from_pitch + c * Bytes,
                                Bytes);
        }
        for (std::size_t c = 0; c < columns; c++) {
            if (c + ahead < columns)
                prefetch(to + (c + ahead) * to_pitch, rows * Bytes);
            std::memcpy(to + c * to_pitch, tile + c * pitch, rows * Bytes);
        }
    }

    frame_shape d_from;
    alignas(line_bytes) std::array<std::uint8_t, side * pitch> d_tile{};
};

} // namespace

std::unique_ptr<frame_kernel> make_cpu_transpose(const frame_shape& from,
                                                 std::size_t sample_bytes)
{
    if (sample_bytes == 4)
        return std::make_unique<cpu_transpose<4>>(from);
    if (sample_bytes == 8)
        return std::make_unique<cpu_transpose<8>>(from);
    return std::make_unique<cpu_transpose<16>>(from);
}

} // namespace gr::cudsp::dsp
