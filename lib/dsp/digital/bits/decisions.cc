// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/digital/bits/decisions.h"

namespace gr::cudsp::dsp::operations
{
namespace
{

std::vector<point_score> scores_of(const std::vector<cfloat>& points, double noise_power)
{
    std::vector<point_score> scores;
    for (const std::complex<double> point :
         check_values("constellation", points, 1 << most_symbol_bits))
        scores.push_back({float(2 * point.real() / noise_power),
                          float(2 * point.imag() / noise_power),
                          float(-std::norm(point) / noise_power)});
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

template <int Bits = most_symbol_bits>
void decide_softly(const call& piece, const point_score* points, std::size_t bits,
                   const queue& on)
{
    if (bits == Bits)
        run_tasks(decide_soft<Bits>{{}, piece.in<cf32>(), piece.out<float>(), points},
                  {0, std::int64_t(piece.ninput_items)}, on);
    else if constexpr (Bits > 1)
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
    d_scores = {where(), scores_of(constellation, d_noise_power)};
    d_points = constellation;
}

void constellation_soft_decoder::set_npwr(double npwr)
{
    const double power = check_finite("npwr", npwr) > 0 ? npwr : 1;
    d_scores = {where(), scores_of(d_points, power)};
    d_noise_power = power;
}

outcome constellation_soft_decoder::process(const call& piece)
{
    decide_softly(piece, d_scores.data(), bits_of(d_points), queue_of(*this, piece));
    return piece;
}

} // namespace gr::cudsp::dsp::operations
