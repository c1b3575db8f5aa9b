// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/digital/bits/decisions.h"

#include <cfloat>

namespace gr::cudsp::dsp::operations
{
namespace
{

std::vector<point_score> scores_of(const std::vector<cfloat>& points, double noise_power)
{
    const auto scaled = [=](double value) {
        return float(check_range("the constellation's power over npwr", value / noise_power,
                                 -FLT_MAX, FLT_MAX));
    };
    std::vector<point_score> scores;
    for (const std::complex<double> point :
         check_values("constellation", points, 1 << most_symbol_bits))
        scores.push_back(
            {scaled(2 * point.real()), scaled(2 * point.imag()), scaled(-std::norm(point))});
    return scores;
}

std::size_t bits_of(const std::vector<cfloat>& points)
{
    const std::size_t size = points.size();
    if (size < 2 || size > 1 << most_symbol_bits || size != next_power_of_two(size))
        reject("the length of constellation", std::to_string(size),
               "a power of two from 2 to 256");
    return __builtin_ctz(size);
}

point_score operator-(const point_score& a, const point_score& b)
{
    return {a.per_re - b.per_re, a.per_im - b.per_im, a.offset - b.offset};
}

/// What each bit adds to a score, with the highest bit first; none if the bits act together.
std::vector<point_score> parts_of_bits(const std::vector<point_score>& scores)
{
    if (scores.size() == 2)
        return {scores[1] - scores[0]};
    if (scores.size() > 4)
        return {};
    const auto size_of = [](const point_score& one) {
        return std::abs(one.per_re) + std::abs(one.per_im) + std::abs(one.offset);
    };
    const point_score high = scores[2] - scores[0], low = scores[1] - scores[0];
    if (size_of(scores[3] - scores[2] - low) > 1e-6F * size_of(low))
        return {};
    return {high, low};
}

template <int Bits = most_symbol_bits>
void decide_softly(const call& piece, const point_score* points, std::size_t bits,
                   const queue& on)
{
    if (bits == Bits)
        run_tasks(decide_soft<Bits>{{}, piece.in<cf32>(), piece.out<float>(), points},
                  {0, std::int64_t(piece.ninput_items)}, on);
    else if constexpr (Bits > 2)
        decide_softly<Bits - 1>(piece, points, bits, on);
}

} // namespace

constellation_decoder::constellation_decoder(const placement& at,
                                             const std::vector<cfloat>& constellation)
    : operation(at, {one_port<cf32>(), one_port<std::uint8_t>()})
{
    d_layout.has_state = false;
    set_constellation(constellation);
}

void constellation_decoder::set_constellation(const std::vector<cfloat>& constellation)
{
    d_scores = {where(), scores_of(constellation, 1)};
}

outcome constellation_decoder::process(const call& piece)
{
    run_tasks(decide_hard{{},
                          piece.in<cf32>(),
                          piece.out<std::uint8_t>(),
                          d_scores.data(),
                          int(d_scores.size())},
              {0, std::int64_t(piece.ninput_items)}, queue_of(*this, piece));
    return piece;
}

constellation_soft_decoder::constellation_soft_decoder(const placement& at,
                                                       const std::vector<cfloat>& constellation,
                                                       double npwr)
    : operation(at,
                {one_port<cf32>(), one_port<float>(), item_counts{1, bits_of(constellation)}}),
      d_points(constellation)
{
    d_layout.has_state = false;
    set_npwr(npwr);
}

void constellation_soft_decoder::set_constellation(const std::vector<cfloat>& constellation)
{
    const auto size = std::int64_t(d_points.size());
    check_count("the length of constellation", std::int64_t(constellation.size()), size, size);
    use(constellation, d_noise_power);
}

void constellation_soft_decoder::set_npwr(double npwr)
{
    use(d_points, check_finite("npwr", npwr) > 0 ? npwr : 1);
}

void constellation_soft_decoder::use(const std::vector<cfloat>& points, double noise_power)
{
    const std::vector<point_score> scores = scores_of(points, noise_power);
    d_scores = {where(), scores};
    d_parts = parts_of_bits(scores);
    d_points = points;
    d_noise_power = noise_power;
}

outcome constellation_soft_decoder::process(const call& piece)
{
    const queue on = queue_of(*this, piece);
    const task_range symbols{0, std::int64_t(piece.ninput_items)};
    const cf32* x = piece.in<cf32>();
    if (d_parts.size() == 1)
        run_tasks(decide_linearly<1>{x, piece.out<float>(), {d_parts[0]}}, symbols, on);
    else if (d_parts.size() == 2)
        run_tasks(decide_linearly<2>{x, piece.out<float>(), {d_parts[0], d_parts[1]}}, symbols,
                  on);
    else
        decide_softly(piece, d_scores.data(), bits_of(d_points), on);
    return piece;
}

} // namespace gr::cudsp::dsp::operations
