// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/digital/viterbi/trellis.h"

#include <memory>

namespace gr::cudsp::dsp::trellis
{
namespace
{

/// Each lane of a vector decodes a segment of its own, so no path has to change its lane.
constexpr int lanes = 8;
using lane_values [[gnu::vector_size(lanes * sizeof(int))]] = int;

struct segment_place {
    std::size_t stream;
    std::int64_t number;
};

class lane_decoder
{
public:
    explicit lane_decoder(const job& all) : d_job(all)
    {
        for (int i = 0; i < butterflies; i++)
            d_outputs[i] =
                2 * all.polynomials.output(0, 2 * i) + all.polynomials.output(1, 2 * i);
    }

    void decode(const segment_place* places, int count)
    {
        for (int lane = 0; lane < count; lane++)
            read_soft_bits(places[lane], lane);
        find_marks();
        for (int lane = 0; lane < count; lane++) {
            std::uint16_t words[kept_chunks];
            trace_back([&](int place, int state) { return d_marks[place][state][lane]; },
                       words);
            write_bits(places[lane], words);
            if (d_job.counts_errors(places[lane].number))
                count_errors(places[lane], words);
        }
    }

private:
    void read_soft_bits(segment_place at, int lane)
    {
        int soft_bits[2 * steps];
        d_job.x.of_stream(at.stream).read(2 * (at.number * segment - lead),
                                          2 * std::int64_t{steps}, [&](const auto& some) {
                                              level_meter level;
                                              for (int i = 0; i < 2 * steps; i++)
                                                  level.add(some[i]);
                                              const float gain = level.gain();
                                              for (int i = 0; i < 2 * steps; i++)
                                                  soft_bits[i] = quantised(some[i], gain);
                                          });
        for (std::size_t step = 0; step < steps; step++)
            d_pairs[step][lane] = soft_bits[2 * step] * metric_unit + soft_bits[2 * step + 1];
    }

    void take_step(const lane_values& pair, int mark, const lane_values* __restrict paths,
                   lane_values* __restrict next) const
    {
        const lane_values second = pair << chunk, first = pair - (second >> chunk);
        const lane_values fits[] = {-first - second, second - first, first - second,
                                    first + second};
#pragma GCC unroll 8
        for (std::size_t i = 0; i < butterflies; i++) {
            const lane_values fit = fits[d_outputs[i]];
            const lane_values low = paths[i] + mark, high = paths[i + butterflies];
            const lane_values a = low + fit, b = high - fit, c = low - fit, d = high + fit;
            next[2 * i] = a > b ? a : b;
            next[2 * i + 1] = c > d ? c : d;
        }
    }

    void find_marks()
    {
        alignas(sizeof(lane_values)) lane_values paths[states] = {}, other[states];
        const lane_values* pair = d_pairs;
        for (int place = -lead / chunk; place < kept_chunks; place++) {
            for (int mark = metric_unit / 2; mark; mark /= 4, pair += 2) {
                take_step(pair[0], mark, paths, other);
                take_step(pair[1], mark / 2, other, paths);
            }
            const lane_values base = paths[0] & metric_mask;
            for (int state = 0; state < states; state++) {
                d_marks[std::max(place, 0)][state] = paths[state];
                paths[state] = (paths[state] & metric_mask) - base;
            }
        }
    }

    void write_bits(segment_place at, const std::uint16_t* words) const
    {
        std::uint8_t bits[segment];
        for (int place = 0; place < segment / chunk; place++) {
            const auto word =
                std::uint16_t(words[place] << memory | words[place + 1] >> (chunk - memory));
#pragma omp simd
            for (int i = 0; i < chunk; i++)
                bits[place * chunk + i] = word >> (chunk - 1 - i) & 1;
        }
        const task_range wanted = d_job.wanted_of(at.number);
        std::copy(bits + wanted.first, bits + wanted.end,
                  d_job.y[at.stream] + (at.number * segment + wanted.first - d_job.bits.first));
    }

    void count_errors(segment_place at, const std::uint16_t* words) const
    {
        const code polynomials = d_job.polynomials;
        error_count count;
        d_job.x.of_stream(at.stream).read(
            2 * at.number * segment, 2 * std::int64_t{segment}, [&](const auto& some) {
                for (int first = 0; first < segment; first += chunk)
#pragma GCC unroll 1
                    for (int i = 0; i < chunk; i++)
                        for (int which = 0; which < 2; which++)
                            count.add(some[2 * (first + i) + which],
                                      polynomials.output(which,
                                                         latest_bits(words, first / chunk, i)));
            });
        d_job.errors.at(at.stream, at.number) = count;
    }

    const job& d_job;
    unsigned
        d_outputs[butterflies]; ///< the two bits that are sent on the way from state i to 2i
    alignas(sizeof(lane_values)) lane_values d_pairs[steps] = {}; ///< a soft bit in each half
    alignas(sizeof(lane_values)) lane_values d_marks[kept_chunks][states];
};

} // namespace

void decode_cpu(const job& all, const queue&)
{
    const auto decoder = std::make_unique<lane_decoder>(all);
    const std::int64_t segments = all.end_segment() - all.first_segment(),
                       total = segments * std::int64_t(all.bits.streams);
    for (std::int64_t first = 0; first < total; first += lanes) {
        segment_place places[lanes];
        const int count = int(std::min<std::int64_t>(lanes, total - first));
        for (int lane = 0; lane < count; lane++)
            places[lane] = {std::size_t((first + lane) / segments),
                            all.first_segment() + (first + lane) % segments};
        vectorised([&] { decoder->decode(places, count); });
    }
}

} // namespace gr::cudsp::dsp::trellis
