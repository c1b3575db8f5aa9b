// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/link/site/random_maps.h"

#include "dsp/channel/noise/kernels.h"

#include <algorithm>

namespace gr::cudsp::dsp
{
namespace
{

/// The mixed corners' correlation is 1/e at 0.906 of the grid's spacing.
constexpr double smooth_spacing = 1 / 0.906;

/// Calls use(corner, weight) for the four corners around a place. The weights' squares sum to
/// 1, so that the mixture is a unit normal everywhere.
template <class Use>
void for_corners(const vector_3d& at, double spacing, double shift, Use use)
{
    const double x = at[0] / spacing + shift, y = at[1] / spacing + shift;
    const double left = std::floor(x), bottom = std::floor(y);
    const double across[] = {1 - (x - left), x - left}, up[] = {1 - (y - bottom), y - bottom};
    const double scale = 1 / std::sqrt((across[0] * across[0] + across[1] * across[1]) *
                                       (up[0] * up[0] + up[1] * up[1]));
    for (const int i : {0, 1})
        for (const int k : {0, 1})
            use(std::uint64_t(std::int64_t(left) + i) << 32 |
                    std::uint32_t(std::int64_t(bottom) + k),
                across[i] * up[k] * scale);
}

double one_grid(std::uint64_t seed, std::uint32_t number, int layer, double spacing,
                const vector_3d& at)
{
    const random_stream stream{seed, random_purpose::site_maps, number << 3 | layer};
    double sum = 0;
    for_corners(at, spacing, 0.618 * (number + layer),
                [&](std::uint64_t corner, double weight) {
                    const auto words = stream.block(corner);
                    sum += weight * std::sqrt(-2 * std::log(float(words.v[0] | 1) * 0x1p-32f)) *
                           std::cos(float(words.v[1]) * (two_pi * 0x1p-32f));
                });
    return sum;
}

} // namespace

double random_maps::smooth(std::uint32_t number, double correlation_m,
                           const vector_3d& at) const
{
    return one_grid(seed, number, 0, smooth_spacing * correlation_m, at);
}

double random_maps::exponential(std::uint32_t number, double correlation_m,
                                const vector_3d& at) const
{
    // Fitted by least squares, out to five times the distance.
    constexpr double spacings[] = {0.15, 0.45, 1.1, 2.6},
                     powers[] = {0.142, 0.192, 0.389, 0.277};
    double sum = 0;
    for (int layer = 0; layer < 4; layer++)
        sum += std::sqrt(powers[layer]) *
               one_grid(seed, number, layer, spacings[layer] * correlation_m, at);
    return sum;
}

void random_maps::many(std::uint32_t number, double correlation_m, const vector_3d& at,
                       int count, float* values) const
{
    std::fill_n(values, count, 0.0f);
    for_corners(at, smooth_spacing * correlation_m, 0.618 * number,
                [&](std::uint64_t corner, double weight) {
                    std::array<float, most_at_once> own;
                    draw_normal(
                        {seed_branch(seed, corner), random_purpose::site_maps, number << 3 | 7},
                        count, own.data());
                    for (int i = 0; i < count; i++)
                        values[i] += float(weight) * own[i];
                });
}

void draw_normal(const random_stream& stream, int count, float* values)
{
    generate_noise_cpu({stream, noise_shape::gaussian, 1, 0, std::size_t(count), values},
                       {device::cpu()});
}

void draw_uniform(const random_stream& stream, int count, float* values)
{
    generate_noise_cpu({stream, noise_shape::uniform, 1, 0, std::size_t(count), values},
                       {device::cpu()});
}

} // namespace gr::cudsp::dsp
