// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/float_math.h>

#include "dsp/digital/common/numbered_ring.h"
#include "dsp/digital/common/tasks.h"
#include "dsp/phase.h"

/**
 * The steps by which tone_tracker follows a weak tone. Its input is the tone's sums over short
 * `cells`, which are also the unit of time here.
 *
 *     cells   ||||||||||||||||||||||||||||||||||||||||||||||||
 *     frames  [----------- 1 -----------]                        a frequency for each
 *                          [----------- 2 -----------]
 *     groups  [    ][    ][    ][    ][    ][    ][    ][    ]   cells summed at that frequency
 *     knots   0     1     2     3     4     5     6     7     8  the phase of the four around
 * it
 */
namespace gr::cudsp::dsp
{

/// Turns, with 32 bits of fraction. Sums wrap, and only differences count.
using fixed_turns = std::uint64_t;

constexpr int groups_in_window = 4;

CUDSP_HOST_DEVICE inline std::int64_t to_fixed(float turns)
{
    return std::int64_t(turns * 0x1p32F);
}

CUDSP_HOST_DEVICE inline cf32 phasor_at(float turns)
{
    return phasor(angle64(to_fixed(turns)) << 32);
}
CUDSP_HOST_DEVICE inline float squared_size(cf32 x) { return x.re * x.re + x.im * x.im; }

/// From -1/2 to 1/2, and 0 for NaN.
CUDSP_HOST_DEVICE inline float turns_of(cf32 x)
{
    const float turns = angle(x) * 0.159154943F;
    return fabsf(turns) <= 1 ? turns : 0;
}

struct tone_frame {
    float frequency; ///< in turns a cell
    float weight;    ///< grows with the strength of the tone
};

struct tone_group {
    cf32 sum;    ///< with the phase of its middle
    float power; ///< the sum of its cells' powers
    float frequency;
};

struct tone_knot {
    std::uint32_t phase; ///< the fraction of a turn
    float frequency;     ///< until the next knot
    float snr;           ///< of the window's sum
};

/**
 * The angle between neighbours gives a coarse frequency. With it, neighbours can be added in
 * phase. The angle between those sums gives a finer frequency, and so on.
 */
struct find_frequency {
    ring_view<cf32> cells;
    ring_view<tone_frame> frames;
    sample_rows<cf32> scratch; ///< 2 `length` for each frame from `first_frame` on
    std::int64_t first_frame;
    int length, lump; ///< a frame starts as `length` sums of `lump` cells
    int levels;
    float most_frequency;

    template <class Team>
    CUDSP_HOST_DEVICE void operator()(const Team& team, std::size_t stream,
                                      std::int64_t frame) const
    {
        cf32* sums = scratch[stream] + (frame - first_frame) * 2 * length;
        for (int half = 0; half < 2; half++)
            gather_half(team, stream, frame - 1 + half, sums + half * length / 2);
        float turns = 0; // from one sum to the next
        float weight = 0;
        for (int count = length, level = 1;; level++) {
            const cf32 lagged =
                team.sum(count - 1,
                         [&](int i) {
                             return tone_sum{sums[i + 1] * conjugate(sums[i]), 0};
                         })
                    .tone;
            // A tone makes this grow at each level. Once a short stream lies mostly within one
            // sum it falls, and its angle is mostly noise.
            if (const float size = magnitude(lagged); size > 0.75F * weight) {
                const float error = turns_of(lagged) - turns;
                turns += error - rintf(error);
                weight = fmaxf(weight, size);
            }
            if (level == levels) {
                const float frequency = turns * float(count) / float(length * lump);
                if (team.leads())
                    frames.at(stream, frame) = {
                        fminf(fmaxf(frequency, -most_frequency), most_frequency),
                        weight < 1e37F ? weight : 0};
                return;
            }
            const cf32 back = phasor_at(-turns);
            cf32* pairs = sums + count;
            team.share(count /= 2, [&](int i) {
                store_parts(pairs[i], multiply_add(sums[2 * i + 1], back, sums[2 * i]));
            });
            sums = pairs;
            turns *= 2;
        }
    }

    /// Half a frame is a power of two, so it never wraps in the ring.
    template <class Team>
    CUDSP_HOST_DEVICE void gather_half(const Team& team, std::size_t stream, std::int64_t half,
                                       cf32* sums) const
    {
        const cf32* from = &cells.at(stream, half * (length / 2 * lump));
        if (half < 0)
            team.share(length / 2, [&](int i) { store_parts(sums[i], {}); });
        else if (lump == 1)
            team.share(length / 2, [&](int i) { store_parts(sums[i], from[i]); });
        else
            team.share(length / 2,
                       [&](int i) { store_parts(sums[i], from[2 * i] + from[2 * i + 1]); });
    }
};

struct sum_group {
    ring_view<cf32> cells;
    ring_view<tone_frame> frames;
    ring_view<tone_group> groups;
    int length;    ///< in cells
    int hop_shift; ///< frames start every 2^hop_shift cells

    /// By the weights too, so that a frame of noise does not pull a good neighbour along.
    CUDSP_HOST_DEVICE float frequency_at(std::size_t stream, std::int64_t cell) const
    {
        const tone_frame before = frames.at(stream, cell >> hop_shift),
                         after = frames.at(stream, (cell >> hop_shift) + 1);
        const int hop = 1 << hop_shift;
        const float way = float(int(cell) & (hop - 1)) / float(hop);
        const float pull = way * after.weight, total = pull + (1 - way) * before.weight;
        return before.frequency +
               (after.frequency - before.frequency) * (total > 0 ? pull / total : way);
    }

    CUDSP_HOST_DEVICE void operator()(std::size_t stream, std::int64_t group) const
    {
        const std::int64_t first = group * length;
        const float frequency = frequency_at(stream, first + length / 2);
        const cf32 step = phasor_at(frequency);
        tone_sum total{};
        for (int i = 0; i < length; i++) { // Horner's rule, which ends at the last cell's phase
            const cf32 cell = cells.at(stream, first + i);
            total = {multiply_add(total.tone, step, cell), total.power + squared_size(cell)};
        }
        groups.at(stream, group) = {total.tone * phasor_at(frequency * float(1 - length) / 2),
                                    total.power, frequency};
    }
};

struct estimate_knot {
    ring_view<tone_group> groups;
    ring_view<tone_knot> knots;
    int group_length;

    CUDSP_HOST_DEVICE void operator()(std::size_t stream, std::int64_t knot) const
    {
        const tone_group a = groups.or_zero(stream, knot - 2),
                         b = groups.or_zero(stream, knot - 1), c = groups.at(stream, knot),
                         d = groups.at(stream, knot + 1);
        const cf32 near = phasor_at(c.frequency * float(group_length) / 2),
                   far = near * near * near;
        const cf32 sum =
            a.sum * far + b.sum * near + c.sum * conjugate(near) + d.sum * conjugate(far);
        // What the cells hold besides the tone is noise.
        const float cells = float(groups_in_window * group_length);
        const float tone = squared_size(sum), power = a.power + b.power + c.power + d.power;
        const float noise = fmaxf(power - tone / cells, 1e-7F * power) * cells / (cells - 1);
        const float snr = tone / noise;
        knots.at(stream, knot) = {std::uint32_t(to_fixed(turns_of(sum))), c.frequency,
                                  snr < FLT_MAX ? snr : 0};
    }
};

/// How far the tone has turned since the knot before: the frequency gives the whole turns. The
/// sum of these integers has exactly each knot's phase, so it cannot drift.
struct unwrap_knot {
    ring_view<tone_knot> knots;
    ring_view<fixed_turns> advances;
    int group_length;

    CUDSP_HOST_DEVICE void operator()(std::size_t stream, std::int64_t knot) const
    {
        const tone_knot before = knots.or_zero(stream, knot - 1);
        const std::int64_t expected = to_fixed(before.frequency * float(group_length));
        const std::uint32_t seen = knots.at(stream, knot).phase - before.phase;
        advances.at(stream, knot) = expected + std::int32_t(seen - std::uint32_t(expected));
    }
};

} // namespace gr::cudsp::dsp
