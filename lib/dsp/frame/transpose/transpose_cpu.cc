// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/interruption.h"
#include "dsp/frame/transpose/kernels.h"
#include "dsp/turn_square.h"

#include <hwy/cache_control.h>

#include <array>
#include <cstring>

namespace gr::cudsp::dsp
{
namespace
{

// Memory sets the pace here, so the 128-bit vectors that every processor has are enough.
constexpr std::size_t vector_bytes = 16, line_bytes = 64;

/// A tile's rows are too short for the processor to see them coming.
HWY_INLINE void prefetch(const std::uint8_t* row, std::size_t bytes)
{
    for (std::size_t at = 0; at < bytes; at += line_bytes)
        hwy::Prefetch(row + at);
}

/// A tile is turned into a buffer and copied out from there. Rows a power of two apart share
/// their cache sets, so each side must finish a cache line when it touches it.
template <std::size_t Bytes>
class buffered_transpose final : public frame_kernel
{
public:
    explicit buffered_transpose(const frame_shape& from) : d_from(from) {}

    void run(const void* input, void* output, int frames, const queue&) override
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

/// With one short side, that side's rows fit the cache together, and squares go straight to
/// their place. At the edges they move back and overlap, so neither side may be under a square.
template <std::size_t Bytes>
class narrow_transpose final : public frame_kernel
{
public:
    static constexpr std::size_t longest_short_side = 63;

    explicit narrow_transpose(const frame_shape& from) : d_from(from) {}

    void run(const void* input, void* output, int frames, const queue&) override
    {
        const std::size_t bytes = d_from.samples() * Bytes;
        for (std::size_t start = 0; start < frames * bytes; start += bytes)
            for (std::size_t top = 0; top < d_from.height; top += stretch)
                for (std::size_t left = 0; left < d_from.width; left += stretch)
                    turn_tile(static_cast<const std::uint8_t*>(input) + start,
                              static_cast<std::uint8_t*>(output) + start, top, left);
    }

private:
    static constexpr std::size_t stretch = std::max<std::size_t>(64, 512 / Bytes);
    static constexpr std::size_t square = vector_bytes / Bytes;

    void turn_tile(const std::uint8_t* from, std::uint8_t* to, std::size_t top,
                   std::size_t left) const
    {
        const auto [width, height] = d_from;
        const std::size_t bottom = std::min(height, top + stretch),
                          right = std::min(width, left + stretch);
        interruption_point((bottom - top) * (right - left));
        for (std::size_t row = top; row < bottom && right < width; row++)
            prefetch(from + (row * width + right) * Bytes,
                     std::min(stretch, width - right) * Bytes);
        for (std::size_t column = left; column < right; column += square) {
            const std::size_t c = std::min(column, width - square);
            for (std::size_t row = top; row < bottom; row += square) {
                const std::size_t r = std::min(row, height - square);
                turn_square<Bytes>(from + (r * width + c) * Bytes, width * Bytes,
                                   to + (c * height + r) * Bytes, height * Bytes);
            }
        }
    }

    frame_shape d_from;
};

/// A side of under four floats. It is a constant so that the compiler shuffles vectors.
template <std::size_t Side>
class thin_transpose final : public frame_kernel
{
public:
    explicit thin_transpose(const frame_shape& from) : d_from(from) {}

    void run(const void* input, void* output, int frames, const queue&) override
    {
        const std::size_t length = d_from.samples() / Side;
        const auto* from = static_cast<const float*>(input);
        auto* to = static_cast<float*>(output);
        for (int frame = 0; frame < frames; frame++, from += length * Side, to += length * Side)
            for (std::size_t done = 0; done < length; done += stretch) {
                const std::size_t count = std::min(stretch, length - done);
                interruption_point(count * Side);
                if (d_from.width == Side)
                    split(from + done * Side, to + done, length, count);
                else
                    weave(from + done, to + done * Side, length, count);
            }
    }

private:
    static constexpr std::size_t stretch = 1 << 16;

    static void split(const float* __restrict from, float* __restrict to, std::size_t pitch,
                      std::size_t count)
    {
        for (std::size_t i = 0; i < count; i++)
            for (std::size_t k = 0; k < Side; k++)
                to[k * pitch + i] = from[i * Side + k];
    }

    static void weave(const float* __restrict from, float* __restrict to, std::size_t pitch,
                      std::size_t count)
    {
        for (std::size_t i = 0; i < count; i++)
            for (std::size_t k = 0; k < Side; k++)
                to[i * Side + k] = from[k * pitch + i];
    }

    frame_shape d_from;
};

template <std::size_t Bytes>
std::unique_ptr<frame_kernel> make_transpose(const frame_shape& from)
{
    const std::size_t short_side = std::min(from.width, from.height);
    if (short_side == 1) // a copy, whatever the type
        return std::make_unique<thin_transpose<1>>(
            frame_shape{1, from.samples() * Bytes / sizeof(float)});
    if (Bytes == sizeof(float) && short_side == 2)
        return std::make_unique<thin_transpose<2>>(from);
    if (Bytes == sizeof(float) && short_side == 3)
        return std::make_unique<thin_transpose<3>>(from);
    if (short_side <= narrow_transpose<Bytes>::longest_short_side)
        return std::make_unique<narrow_transpose<Bytes>>(from);
    return std::make_unique<buffered_transpose<Bytes>>(from);
}

} // namespace

std::unique_ptr<frame_kernel> make_transpose_cpu(const frame_shape& from,
                                                 std::size_t sample_bytes)
{
    if (sample_bytes == 4)
        return make_transpose<4>(from);
    return sample_bytes == 8 ? make_transpose<8>(from) : make_transpose<16>(from);
}

} // namespace gr::cudsp::dsp
