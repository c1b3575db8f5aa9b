// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/interruption.h"
#include "core/parallel_for.h"
#include "dsp/channel/engine/cpu/work.h"
#include "dsp/channel/engine/kernels.h"
#include "dsp/channel/engine/trajectory_math.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/channel/engine/cpu/gains_cpu.cc"
#include <hwy/foreach_target.h>

#include "dsp/channel/noise/gaussian-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gr::cudsp::dsp::HWY_NAMESPACE
{
namespace
{

/// One Rayleigh gain at some points: sinusoid::turns() with a tone in each lane.
void sum_sinusoids(const link_entry& link, gain_points samples, int flat, int first_point,
                   int end_point)
{
    HWY_ALIGN std::int32_t frequencies[sinusoid_count];
    HWY_ALIGN std::uint32_t phases[sinusoid_count];
    const doppler_bands& bands = classical_bands();
    const gain_index at(link, flat);
    HWY_ALIGN std::uint32_t random[sinusoid_count];
    word_pairs pairs[sinusoid_count / 2 / lanes];
    random_pairs<std::size(pairs)>(tone_stream(link, at), 2 * tone_block(at, 0), pairs);
    for (std::size_t v = 0; v < std::size(pairs); v++)
        hn::StoreInterleaved2(pairs[v].first, pairs[v].second, words, random + 2 * lanes * v);
    for (int band = 0; band < sinusoid_count; band++) {
        const sinusoid tone = bands.tone(band, random[band]);
        frequencies[band] = tone.frequency;
        phases[band] = tone.phase;
    }

    for (int point = first_point; point < end_point; point++) {
        const std::uint64_t cycles = link.clock.at(samples.sample_at(point, link.grid_shift));
        const auto whole = hn::Set(words, std::uint32_t(cycles >> 32 << 1));
        const auto fraction = hn::Set(floats, std::uint32_t(cycles) * 0x1p-63f);
        complex_vector sum = broadcast({});
        for (std::size_t band = 0; band < sinusoid_count; band += lanes) {
            const auto frequency = hn::Load(ints, frequencies + band);
            const auto phase =
                hn::BitCast(words, frequency) * whole + hn::Load(words, phases + band);
            sum = sum + phasor(hn::MulAdd(hn::ConvertTo(floats, frequency), fraction,
                                          to_turns(phase)));
        }
        link.rayleigh[std::size_t(point) * link.gains_per_point() + flat] = {
            hn::GetLane(hn::SumOfLanes(floats, sum.re)),
            hn::GetLane(hn::SumOfLanes(floats, sum.im))};
    }
}

/// product = left * right, for complex matrices stored row by row.
void multiply(const cf32* left, const cf32* right, cf32* product, int rows, int terms,
              int columns)
{
    const auto* from = reinterpret_cast<const float*>(right);
    const int whole = round_down(columns, lanes);
    for (int row = 0; row < rows; row++, left += terms, product += columns) {
        for (int column = 0; column < whole; column += lanes) {
            complex_vector sum = broadcast({}), value;
            for (int k = 0; k < terms; k++) {
                hn::LoadInterleaved2(floats, from + 2 * (k * columns + column), value.re,
                                     value.im);
                sum = multiply_add(broadcast(left[k]), value, sum);
            }
            hn::StoreInterleaved2(sum.re, sum.im, floats,
                                  reinterpret_cast<float*>(product + column));
        }
        for (int column = whole; column < columns; column++) {
            cf32 sum{};
            for (int k = 0; k < terms; k++)
                sum = dsp::multiply_add(left[k], right[k * columns + column], sum);
            product[column] = sum;
        }
    }
}

/// Applies each side's matrix to one point of link.rayleigh, by way of link.gains.
void mix_sides(const link_entry& link, int point)
{
    const std::size_t first = std::size_t(point) * link.gains_per_point();
    const int tx = link.num_tx, rx = link.num_rx, paths = link.path_count;
    multiply(link.rayleigh + first, link.rx_mixing, link.gains + first, tx * paths, rx, rx);
    multiply(link.tx_mixing, link.gains + first, link.rayleigh + first, tx, tx, paths * rx);
}

/// The phasors of turns(ray), for all of a link's rays.
template <class Turns>
std::vector<cf32> ray_phasors(const link_entry& link, Turns turns_of)
{
    const int rays = link.first_ray(link.path_count);
    interruption_point(std::size_t(rays) * link.num_tx * link.num_rx);
    std::vector<float> turns(round_up(rays, lanes));
    for (int k = 0; k < rays; k++)
        turns[k] = turns_of(k);
    std::vector<cf32> phasors(turns.size());
    for (std::size_t k = 0; k < turns.size(); k += lanes) {
        const complex_vector value = phasor(hn::LoadU(floats, &turns[k]));
        hn::StoreInterleaved2(value.re, value.im, floats,
                              reinterpret_cast<float*>(&phasors[k]));
    }
    return phasors;
}

/// `sums` are a path's gains as [t][r].
void store_path(const link_entry& link, int point, int path, const cf32* sums)
{
    const int rx = link.num_rx;
    cf32* const gains = link.gains + std::size_t(point) * link.gains_per_point();
    for (int t = 0; t < link.num_tx; t++)
        std::copy_n(&sums[t * rx], rx, gains + (t * link.path_count + path) * rx);
}

/// One point of link.gains: for each path, its rays' phasors times their gains.
void sum_rays(const link_entry& link, gain_points samples, int point)
{
    const int pairs = link.num_tx * link.num_rx;
    const std::uint64_t cycles = link.clock.at(samples.sample_at(point, link.grid_shift));
    const std::vector<cf32> phasors = ray_phasors(link, [&](int k) {
        return sinusoid{link.ray_frequencies[k], 0}.turns(cycles);
    });
    std::vector<cf32> sums(pairs);
    for (int path = 0; path < link.path_count; path++) {
        const int first = link.first_ray(path);
        multiply(&phasors[first], link.ray_gains + first * pairs, sums.data(), 1,
                 link.paths[path].ray_end - first, pairs);
        store_path(link, point, path, sums.data());
    }
}

/// The same on a route, where each gain is a line along a leg.
void sum_route_rays(const link_entry& link, gain_points samples, int point)
{
    const int pairs = link.num_tx * link.num_rx;
    const route_point at(link, samples, point);
    const std::vector<cf32> phasors =
        ray_phasors(link, [&](int k) { return at.leg->turns[k].at(at.w); });
    std::vector<cf32> sums(2 * pairs);
    for (int path = 0; path < link.path_count; path++) {
        const int first = link.first_ray(path);
        multiply(&phasors[first], at.leg->gains + 2 * first * pairs, sums.data(), 1,
                 at.is_heard(path) ? link.paths[path].ray_end - first : 0, 2 * pairs);
        for (int pair = 0; pair < pairs; pair++)
            sums[pair] = sums[pair] + at.w * sums[pairs + pair];
        store_path(link, point, path, sums.data());
    }
}

} // namespace
} // namespace gr::cudsp::dsp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gr::cudsp::dsp
{

HWY_EXPORT(sum_sinusoids);
HWY_EXPORT(mix_sides);
HWY_EXPORT(sum_rays);
HWY_EXPORT(sum_route_rays);

namespace
{

/// One point of link.gains, from its sums of tones.
void finish_point(const link_entry& link, gain_points samples, int point)
{
    const int gains = link.gains_per_point(), rx = link.num_rx;
    interruption_point(std::size_t(gains) *
                       (link.pair_mixing ? link.num_tx * rx : link.num_tx + rx));
    if (link.rayleigh && link.rx_mixing)
        HWY_DYNAMIC_DISPATCH(mix_sides)(link, point);
    const std::size_t first = std::size_t(point) * gains;
    for (int t = 0, flat = 0; t < link.num_tx; t++) {
        for (int p = 0; p < link.path_count; p++) {
            const path_entry& path = link.paths[p];
            for (int r = 0; r < rx; r++, flat++) {
                const cf32 fade = !link.rayleigh ? cf32{}
                                  : link.pair_mixing
                                      ? mix_pairs(link, link.rayleigh + first, {link, flat})
                                      : link.rayleigh[first + flat];
                if (path.steady == 0) // spares finish_gain()'s divisions
                    link.gains[first + flat] = path.rayleigh / sqrtf(sinusoid_count) * fade;
                else
                    finish_gain(link, samples, point, flat, fade);
            }
        }
    }
}

void sum_tones(const link_entry& link, gain_points samples, int most_threads)
{
    // Drawing a gain's tones costs as much as a few points.
    constexpr int run = 64, drawing = 3;
    const int points = samples.points(link.grid_shift), gains = link.gains_per_point();
    const int threads =
        threads_for_work((points + drawing) * work_of_a_point(link), most_threads);
    parallel_for(ceil_div(points, run) * gains, threads, [&](int job) {
        const int first = job / gains * run, end = std::min(points, first + run);
        interruption_point(std::size_t(end - first) * sinusoid_count);
        HWY_DYNAMIC_DISPATCH(sum_sinusoids)(link, samples, job % gains, first, end);
    });
}

void make_link_gains(const link_entry& link, gain_points samples, int most_threads)
{
    const int points = samples.points(link.grid_shift);
    if (link.rayleigh && link.has_tones())
        sum_tones(link, samples, most_threads);
    // What is left of tones is a tenth of the work, unless they are mixed.
    const bool is_light = link.has_tones() && !link.pair_mixing && !link.trajectory.times;
    const double work = points * work_of_a_point(link) * (is_light ? 0.1 : 1);
    parallel_for(link.path_count ? points : 0, threads_for_work(work, most_threads),
                 [&](int point) {
                     interruption_point(link.gains_per_point());
                     for (int path = 0; path < link.path_count && link.trajectory.times; path++)
                         evaluate_trajectory(link, samples, point, path);
                     if (link.has_tones())
                         finish_point(link, samples, point);
                     else if (link.ray_gains)
                         HWY_DYNAMIC_DISPATCH(sum_rays)(link, samples, point);
                     else if (link.trajectory.route)
                         HWY_DYNAMIC_DISPATCH(sum_route_rays)(link, samples, point);
                 });
}

} // namespace

void make_gains_cpu(const gains_call& call, const queue&)
{
    double work = 0;
    for (int number = 0; number < call.link_count; number++)
        work += call.samples.points(call.links[number].grid_shift) *
                work_of_a_point(call.links[number]);
    const int threads = std::min(threads_for_work(work, call.threads), call.link_count);
    parallel_for(call.link_count, threads, [&](int number) {
        make_link_gains(call.links[number], call.samples, call.threads / threads);
    });
}

} // namespace gr::cudsp::dsp
#endif
