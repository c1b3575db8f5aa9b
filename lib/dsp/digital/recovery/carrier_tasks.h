// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/divisor.h"
#include "dsp/digital/common/numbered_samples.h"
#include "dsp/digital/recovery/tone_tasks.h"

namespace gr::cudsp::dsp
{

/// To a power of two.
template <int Power>
CUDSP_HOST_DEVICE cf32 raised(cf32 x)
{
    if constexpr (Power == 1)
        return x;
    else
        return raised<Power / 2>({x.re * x.re - x.im * x.im, 2 * x.re * x.im});
}

/// Multiplies each symbol's phase by the order, which takes the data off it (Viterbi and
/// Viterbi). The magnitude stays, since at low SNR that gives a cleaner tone than its power.
template <int Order>
struct sum_carrier_cell {
    numbered_samples<cf32> x;
    ring_view<cf32> cells;
    int length; ///< a power of two, and at most longest_cell

    static constexpr int longest_cell = 16;

    /// The tone's phase is 0 for the constellations of costas_loop_cc.
    CUDSP_HOST_DEVICE static cf32 tone_of(cf32 symbol)
    {
        const float power = squared_size(symbol);
        const bool counts = power > 1e-36F && power < 1e36F; // which NaN does not
#ifdef __CUDA_ARCH__
        const float scale = rsqrtf(power);
#else
        const float scale = 1 / sqrtf(power);
#endif
        const cf32 tone =
            raised<Order>(symbol * scale) * ((Order == 2 ? power : -power) * scale);
        return {counts ? tone.re : 0, counts ? tone.im : 0};
    }

    CUDSP_HOST_DEVICE void operator()(std::size_t stream, std::int64_t cell) const
    {
        cells.at(stream, cell) =
            x.of_stream(stream).read(cell * length, length, [&](const auto& symbols) {
                cf32 sum{};
                for (int i = 0; i < length; i++)
                    sum = sum + tone_of(symbols[i]);
                return sum;
            });
    }

    void on_cpu(std::size_t stream, std::int64_t first, std::int64_t end) const
    {
        constexpr int tile = 256;
        const auto own = x.of_stream(stream);
        cf32 tones[2 * tile];
        for (std::int64_t count = 0; first < end; first += count) {
            count =
                std::min({end - first, cells.unbroken(first), std::int64_t{tile / length},
                          std::max<std::int64_t>(own.unbroken(first * length) / length, 1)});
            int left = int(count * length);
            own.read(first * length, left, [&](const auto& symbols) {
                lone_thread{}.share(left,
                                    [&](int i) { store_parts(tones[i], tone_of(symbols[i])); });
            });
            cf32* sums = tones;
            for (; left > count; sums += 2 * std::ptrdiff_t{left}) {
                cf32* pairs = sums + left;
                lone_thread{}.share(left /= 2, [&](int i) {
                    store_parts(pairs[i], sums[2 * i] + sums[2 * i + 1]);
                });
            }
            std::copy_n(sums, count, &cells.at(stream, first));
        }
    }
};

/// Takes the carrier off symbols, by a phase that is linear between knots. It counts them from
/// `first_knot`.
struct remove_carrier {
    numbered_samples<cf32> x;
    ring_view<fixed_turns> phases;
    sample_rows<cf32> y;
    std::int64_t first_knot, first_output;
    divisor spacing; ///< of the knots, in symbols
    int order_shift; ///< the order is 2^order_shift
    float share;     ///< of the tone's advance between knots, by which a symbol turns

    struct line {
        std::uint32_t start, step;

        CUDSP_HOST_DEVICE cf32 remove_from(cf32 symbol, std::uint32_t place) const
        {
            return symbol * conjugate(phasor(angle64{start + step * place} << 32));
        }
    };

    /// A symbol's place is its middle, half a step past the knot.
    CUDSP_HOST_DEVICE line line_after(std::size_t stream, std::int64_t knot) const
    {
        const fixed_turns phase = phases.at(stream, knot);
        const auto advance = std::int64_t(phases.at(stream, knot + 1) - phase);
        const auto step = std::int64_t(float(advance) * share);
        return {std::uint32_t((phase >> order_shift) + step / 2), std::uint32_t(step)};
    }

    CUDSP_HOST_DEVICE void operator()(std::size_t stream, std::int64_t symbol) const
    {
        const std::uint32_t knot = spacing.quotient(symbol);
        const cf32 received = x.of_stream(stream)[first_knot * spacing.value + symbol];
        y[stream][symbol - first_output] =
            line_after(stream, first_knot + knot)
                .remove_from(received, symbol - knot * spacing.value);
    }

    void on_cpu(std::size_t stream, std::int64_t first, std::int64_t end) const
    {
        const auto own = x.of_stream(stream);
        for (std::int64_t count = 0; first < end; first += count) {
            const std::int64_t number = first_knot * spacing.value + first;
            const std::uint32_t place = spacing.remainder(first);
            count = std::min(
                {end - first, std::int64_t{spacing.value - place}, own.unbroken(number)});
            const line carrier = line_after(stream, first_knot + spacing.quotient(first));
            const cf32* from = own.address(number);
            cf32* to = y[stream] + (first - first_output);
            lone_thread{}.share(int(count), [&](int i) {
                store_parts(to[i], carrier.remove_from(from[i], place + i));
            });
        }
    }
};

} // namespace gr::cudsp::dsp
