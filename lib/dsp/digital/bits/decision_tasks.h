// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/float_math.h>

#include "dsp/digital/common/tasks.h"

/// From symbols to bits. A CPU takes a tile of symbols through each point in turn, which is
/// vectorised for any constellation. A GPU thread's tile is one symbol.
namespace gr::cudsp::dsp
{

constexpr int decision_tile = 64, most_symbol_bits = 8;

/// A constellation's point p, as -|x - p|^2 less the part that all points share.
struct alignas(16) point_score {
    float per_re, per_im, offset;

    CUDSP_HOST_DEVICE float of(float re, float im) const
    {
        return per_re * re + per_im * im + offset;
    }
};

/// e^x within 3e-7, for x up to 0. It stops falling at e^-80.
CUDSP_HOST_DEVICE inline float decaying_exponential(float x)
{
    const float bounded = x < -80 ? -80 : x;
#ifdef __CUDA_ARCH__
    return __expf(bounded);
#else
    constexpr float drops_fraction = 0x1.8p23F;
    const float shifted = bounded * 1.44269504F + drops_fraction;
    const float r = bounded - (shifted - drops_fraction) * 0.693147181F;
    std::uint32_t bits = 0;
    std::memcpy(&bits, &shifted, sizeof(bits));
    bits = (bits + 127) << 23;
    float power_of_two = 0;
    std::memcpy(&power_of_two, &bits, sizeof(bits));
    const float high = 1.0F / 24 + r * (1.0F / 120 + r * (1.0F / 720));
    return power_of_two * (1 + r * (1 + r * (0.5F + r * (1.0F / 6 + r * high))));
#endif
}

template <int Tile>
struct symbol_tile {
    float re[Tile], im[Tile], best[Tile];
    int nearest[Tile];

    CUDSP_HOST_DEVICE symbol_tile(const cf32* x, int count, const point_score* points, int size)
    {
        for (int i = 0; i < count; i++)
            re[i] = x[i].re, im[i] = x[i].im, best[i] = -INFINITY, nearest[i] = 0;
        for (int number = 0; number < size; number++) {
            const point_score point = points[number];
            for (int i = 0; i < count; i++) {
                const float score = point.of(re[i], im[i]);
                nearest[i] = score > best[i] ? number : nearest[i];
                best[i] = score > best[i] ? score : best[i];
            }
        }
    }
};

/// The base of a task whose decide() takes a tile.
template <class Task>
struct tiled_decisions {
    CUDSP_HOST_DEVICE void operator()(std::size_t, std::int64_t symbol) const
    {
        static_cast<const Task*>(this)->template decide<1>(symbol, 1);
    }

    void on_cpu(std::size_t, std::int64_t first, std::int64_t end) const
    {
        const auto* task = static_cast<const Task*>(this);
        for (; first + decision_tile <= end; first += decision_tile)
            task->template decide<decision_tile>(first, decision_tile);
        task->template decide<decision_tile>(first, int(end - first));
    }
};

struct decide_hard : tiled_decisions<decide_hard> {
    const cf32* x;
    std::uint8_t* y;
    const point_score* points;
    int size;

    template <int Tile>
    CUDSP_HOST_DEVICE void decide(std::int64_t first, int count) const
    {
        const symbol_tile<Tile> tile(x + first, count, points, size);
        for (int i = 0; i < count; i++)
            y[first + i] = tile.nearest[i];
    }
};

/// The logarithm of how much likelier each bit is to be 1 than 0, with the highest bit first.
template <int Bits>
struct decide_soft : tiled_decisions<decide_soft<Bits>> {
    const cf32* x;
    float* y;
    const point_score* points; ///< over the noise's power

    template <int Tile>
    CUDSP_HOST_DEVICE void decide(std::int64_t first, int count) const
    {
        const symbol_tile<Tile> tile(x + first, count, points, 1 << Bits);
        float sums[Bits][2][Tile] = {};
        for (int number = 0; number < 1 << Bits; number++) {
            const point_score point = points[number];
            for (int i = 0; i < count; i++) {
                const float weight =
                    decaying_exponential(point.of(tile.re[i], tile.im[i]) - tile.best[i]);
                for (int bit = 0; bit < Bits; bit++) {
                    const auto is_set = float(number >> (Bits - 1 - bit) & 1);
                    sums[bit][0][i] += weight * (1 - is_set);
                    sums[bit][1][i] += weight * is_set;
                }
            }
        }
        for (int bit = 0; bit < Bits; bit++)
            for (int i = 0; i < count; i++)
                sums[bit][0][i] = 2.30258509F * logarithm_10(sums[bit][1][i] / sums[bit][0][i]);
        for (int i = 0; i < count; i++)
            for (int bit = 0; bit < Bits; bit++)
                y[(first + i) * Bits + bit] = sums[bit][0][i];
    }
};

/// The same, where each bit adds a part of its own to a point's score, as in BPSK and in QPSK
/// with a Gray code. The other bits then cancel.
template <int Bits>
struct decide_linearly {
    const cf32* x;
    float* y;
    point_score parts[Bits];

    CUDSP_HOST_DEVICE void operator()(std::size_t, std::int64_t symbol) const
    {
        const float re = x[symbol].re, im = x[symbol].im;
        for (int bit = 0; bit < Bits; bit++)
            y[symbol * Bits + bit] = parts[bit].of(re, im);
    }
};

} // namespace gr::cudsp::dsp
