// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/digital/viterbi/trellis.h"

namespace gr::cudsp::dsp::trellis
{
namespace
{

/// What each butterfly expects of the two soft bits, on its way from state i to 2i: 1 or -1.
struct expectations {
    explicit expectations(const code& polynomials)
    {
        for (int which = 0; which < 2; which++)
            for (int i = 0; i < butterflies; i++)
                of[which][i] = polynomials.output(which, 2 * i) ? metric_unit : -metric_unit;
    }

    alignas(32) int of[2][butterflies];
};

void take_step(const expectations& expected, const int* soft_bits, int mark,
               const int* __restrict paths, int* __restrict next)
{
    const int first = soft_bits[0], second = soft_bits[1];
#pragma GCC unroll 4
    for (int i = 0; i < butterflies; i++) {
        const int fit = expected.of[0][i] * first + expected.of[1][i] * second;
        const int low = paths[i] + mark, high = paths[i + butterflies];
        next[2 * i] = std::max(low + fit, high - fit);
        next[2 * i + 1] = std::max(low - fit, high + fit);
    }
}

void find_words(const expectations& expected, const int* soft_bits, std::uint16_t* words)
{
    alignas(32) int paths[states] = {}, other[states];
    std::uint16_t marks[kept_chunks][states];
    for (int place = -lead / chunk; place < kept_chunks; place++) {
        for (int mark = metric_unit / 2; mark; mark /= 4, soft_bits += 4) {
            take_step(expected, soft_bits, mark, paths, other);
            take_step(expected, soft_bits + 2, mark / 2, other, paths);
        }
        const int base = paths[0] & metric_mask;
        for (int state = 0; state < states; state++) {
            marks[std::max(place, 0)][state] = std::uint16_t(paths[state]);
            paths[state] = (paths[state] & metric_mask) - base;
        }
    }
    trace_back([&](int place, int state) { return marks[place][state]; }, words);
}

void read_soft_bits(const numbered_samples<float>& x, std::int64_t number, int* soft_bits)
{
    x.read(2 * (number * segment - lead), 2 * std::int64_t{steps}, [&](const auto& some) {
        level_meter level;
        for (int i = 0; i < 2 * steps; i++)
            level.add(some[i]);
        const float gain = level.gain();
        for (int i = 0; i < 2 * steps; i++)
            soft_bits[i] = quantised(some[i], gain);
    });
}

void spell_out(const std::uint16_t* words, std::uint8_t* bits)
{
    for (int place = 0; place < segment / chunk; place++) {
        const unsigned word = words[place] << memory | words[place + 1] >> (chunk - memory);
#pragma omp simd
        for (int i = 0; i < chunk; i++)
            bits[place * chunk + i] = word >> (chunk - 1 - i) & 1;
    }
}

error_count count_errors(const code& polynomials, const std::uint16_t* words,
                         const numbered_samples<float>& x, std::int64_t number)
{
    return x.read(2 * number * segment, 2 * std::int64_t{segment}, [&](const auto& some) {
        error_count count;
        for (int bit = 0; bit < segment; bit++)
            for (int which = 0; which < 2; which++)
                count.add(some[2 * bit + which],
                          polynomials.output(which, latest_bits(words, bit)));
        return count;
    });
}

void decode_segment(const job& all, const expectations& expected, std::size_t stream,
                    std::int64_t number)
{
    int soft_bits[2 * steps];
    std::uint16_t words[kept_chunks];
    std::uint8_t bits[segment];
    read_soft_bits(all.x.of_stream(stream), number, soft_bits);
    find_words(expected, soft_bits, words);
    spell_out(words, bits);
    const task_range wanted = all.wanted_of(number);
    std::copy(bits + wanted.first, bits + wanted.end,
              all.y[stream] + (number * segment + wanted.first - all.bits.first));
    if (all.counts_errors(number))
        all.errors.at(stream, number) =
            count_errors(all.polynomials, words, all.x.of_stream(stream), number);
}

} // namespace

void decode_cpu(const job& all, const queue&)
{
    const expectations expected(all.polynomials);
    vectorised([&] {
        for (std::size_t stream = 0; stream < all.bits.streams; stream++)
            for (std::int64_t number = all.first_segment(); number < all.end_segment();
                 number++)
                decode_segment(all, expected, stream, number);
    });
}

} // namespace gr::cudsp::dsp::trellis
