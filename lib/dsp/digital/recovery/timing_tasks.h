// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/digital/common/numbered_samples.h"
#include "dsp/digital/recovery/tone_tasks.h"

namespace gr::cudsp::dsp
{

/**
 * The two edges of a signal's band are a symbol rate apart, so their product is a tone at that
 * rate, whose phase is 0 at each symbol. Unlike the power, it does not alias at two samples a
 * symbol. With b the slope of the signal a, the edges are a - jb and a + jb.
 */
struct sum_clock_cell {
    numbered_samples<cf32> x;
    ring_view<cf32> cells;
    const cf32* mixer; ///< the nominal clock through a cell, conjugated, and less its mean
    angle64 cell_turn; ///< of the nominal clock
    int length;
    int reach;        ///< of the slope, to each side
    float slope_gain; ///< makes it as large as the signal at the band's edges

    template <class Samples>
    CUDSP_HOST_DEVICE tone_sum term(const Samples& some, int i) const
    {
        const cf32 a = some[i + reach], b = (some[i + 2 * reach] - some[i]) * slope_gain;
        const float power = squared_size(a) + squared_size(b);
        const cf32 edges{squared_size(a) - squared_size(b), -2 * (a.re * b.re + a.im * b.im)};
        const cf32 tone = edges * mixer[i];
        const bool counts = power < 1e30F; // which NaN does not
        return {{counts ? tone.re : 0, counts ? tone.im : 0}, counts ? power : 0};
    }

    template <class Team>
    CUDSP_HOST_DEVICE void operator()(const Team& team, std::size_t stream,
                                      std::int64_t cell) const
    {
        const tone_sum sum = x.of_stream(stream).read(
            cell * length - reach, length + 2 * reach, [&](const auto& some) {
                return team.sum(length, [&](int i) { return term(some, i); });
            });
        // Over the power, so that neither the level nor an impulse matters.
        const float scale = sum.power > 1e-36F ? 1 / sum.power : 0;
        if (team.leads())
            cells.at(stream, cell) = sum.tone * scale * conjugate(phasor(cell * cell_turn));
    }
};

/// Symbols at equal distances. Times are in samples, with 32 bits of fraction.
struct alignas(16) symbol_run {
    std::int64_t origin;        ///< the sample at time 0
    std::uint64_t time, period; ///< of the first symbol, and to the next
    std::uint32_t output, count;
};

/// The filter for a span of fractional delays. It has each tap twice, for I and for Q.
struct alignas(64) delay_branch {
    static constexpr int taps = 8, before = taps / 2 - 1, shift = 5, count = 1 << shift;
    float value[2 * taps], rise[2 * taps];
};

/// Each team reads a part of one run between the samples.
struct interpolate_symbols {
    numbered_samples<cf32> x;
    const symbol_run* runs;
    const delay_branch* branches;
    cf32* y;
    std::uint32_t parts; ///< for each run

    static constexpr std::uint32_t part_symbols = 256;

    template <class Samples>
    CUDSP_HOST_DEVICE cf32 at(const Samples& some, std::uint64_t time) const
    {
        const auto fraction = std::uint32_t(time);
        const delay_branch& branch = branches[fraction >> (32 - delay_branch::shift)];
        const float share = float(fraction << delay_branch::shift) * 0x1p-32F;
        const auto first = std::int64_t(time >> 32);
#ifndef __CUDACC__
        if constexpr (std::is_pointer_v<Samples>)
            return in_vectors(some + first, branch, share);
#endif
        cf32 sum{};
        for (int k = 0; k < delay_branch::taps; k++)
            sum = sum + some[first + k] * (branch.value[2 * k] + share * branch.rise[2 * k]);
        return sum;
    }

#ifndef __CUDACC__
    static cf32 in_vectors(const cf32* samples, const delay_branch& branch, float share)
    {
        using eight [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;
        using four [[gnu::vector_size(16)]] = float;
        const auto *from = reinterpret_cast<const eight*>(samples),
                   *value = reinterpret_cast<const eight*>(branch.value),
                   *rise = reinterpret_cast<const eight*>(branch.rise);
        const eight all =
            from[0] * (value[0] + share * rise[0]) + from[1] * (value[1] + share * rise[1]);
        const four half =
            four{all[0], all[1], all[2], all[3]} + four{all[4], all[5], all[6], all[7]};
        const four sum = half + four{half[2], half[3], half[2], half[3]};
        return {sum[0], sum[1]};
    }
#endif

    template <class Team>
    CUDSP_HOST_DEVICE void operator()(const Team& team, std::size_t, std::int64_t index) const
    {
        const symbol_run run = runs[std::uint32_t(index) / parts];
        const std::uint32_t first = std::uint32_t(index) % parts * part_symbols;
        if (first >= run.count)
            return;
        const int count = int(std::min(run.count - first, +part_symbols));
        const std::uint64_t start = run.time + first * run.period, time = std::uint32_t(start);
        const auto span = std::int64_t((time + (count - 1) * run.period) >> 32);
        cf32* to = y + run.output + first;
        x.read(run.origin + std::int64_t(start >> 32) - delay_branch::before,
               span + delay_branch::taps, [&](const auto& some) {
                   team.share(count, [&](int i) { to[i] = at(some, time + i * run.period); });
               });
    }
};

} // namespace gr::cudsp::dsp
