// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/link/site/moving_rays.h"

#include "dsp/channel/link/cdl_profiles.h"
#include "dsp/channel/link/directions.h"

#include <algorithm>
#include <utility>

namespace gr::cudsp::dsp
{
namespace
{

constexpr int ray_count = path_layout::rays_per_cluster;

/// The rays of table 7.5-3, from 0, in the order of the three paths of table 7.5-5.
constexpr std::array<std::uint8_t, ray_count> by_sub_cluster{
    0, 1, 2, 3, 4, 5, 6, 7, 18, 19, 8, 9, 10, 11, 16, 17, 12, 13, 14, 15};

/// Step 8: shuffles the rays within each of a cluster's paths. `chances` are from -1 to 1.
std::array<std::uint8_t, ray_count> coupled_rays(bool is_split, const float* chances)
{
    std::array<std::uint8_t, ray_count> order = by_sub_cluster;
    for (int k = 1; k < ray_count; k++) {
        const int first = !is_split || k < 10 ? 0 : k < 16 ? 10 : 16;
        const int other = first + int((chances[k] + 1) / 2 * float(k + 1 - first));
        std::swap(order[k], order[std::min(other, k)]);
    }
    return order;
}

/// A zenith that is past a pole comes back on the same side (step 7).
float folded_zenith(float degrees)
{
    const float size = std::abs(degrees), within = size - 360 * float(int(size / 360));
    return std::min(within, 360 - within);
}

/// The phase at a place of a level wave from the azimuth that `chance`, from -1 to 1, picks.
/// As rays' first phases, these make neighbours fade alike only within a wavelength.
double level_wave(float chance, const Eigen::Vector3d& wavelengths)
{
    constexpr int count = 256;
    static const auto headings = [] {
        std::array<std::complex<double>, count + 1> made;
        for (int i = 0; i <= count; i++)
            made[i] = std::polar(1.0, 2 * M_PI * i / count);
        return made;
    }();
    const std::complex<double> heading = headings[int((chance + 1) * (count / 2.0f))];
    return heading.real() * wavelengths.x() + heading.imag() * wavelengths.y();
}

} // namespace

moving_rays::moving_rays(const site_model& model)
    : d_model(model), d_has_doppler(model.way.moves() || model.options.velocity != vector_3d{}),
      d_waves(d_has_doppler ? model.layout.rays() : 0, Eigen::Vector3d::Zero())
{
    d_columns.count = model.layout.rays();
    d_columns.xpr_db[0] = 200;
    d_columns.phases[3][0] = 0.5; // equation 7.5-29
}

void moving_rays::take_cluster(int number, const cluster_drop& drop,
                               const Eigen::Vector3d& position)
{
    slot& own = d_slots[number];
    own.power = 0;
    if (number >= int(drop.clusters.size()))
        return;
    const site_cluster& taken = drop.clusters[number];
    own = {own.life, taken.delay, drop.ray_delay_spread, taken.power};

    // A row each for four phases, three couplings and a first phase.
    float uniform[8][ray_count], normal[32];
    draw_uniform(d_model.maps.rays_stream(drop.state, taken.number, 0), 8 * ray_count,
                 uniform[0]);
    draw_normal(d_model.maps.rays_stream(drop.state, taken.number, 1), std::size(normal),
                normal);
    const int first = 1 + ray_count * number;
    for (int i = 0; i < 4; i++) {
        const auto order =
            i ? coupled_rays(number < path_layout::split_clusters, uniform[3 + i])
              : by_sub_cluster;
        for (int k = 0; k < ray_count; k++) {
            d_columns.angles[i][first + k] =
                float(taken.angles[i] + drop.ray_spreads[i] * ray_offsets[order[k]]);
            d_columns.phases[i][first + k] = uniform[i][k] / 2;
        }
    }

    const propagation_table& table = d_model.maps.surroundings().table(drop.state);
    const Eigen::Vector3d wavelengths = position / d_model.wavelength;
    for (int k = 0, ray = first; k < ray_count; k++, ray++) {
        d_columns.xpr_db[ray] = float(table.xpr_mean_db + table.xpr_deviation_db * normal[k]);
        d_columns.angles[3][ray] = folded_zenith(d_columns.angles[3][ray]);
        d_departure_zeniths[ray] = d_columns.angles[2][ray];
        d_first_turns[ray] = level_wave(uniform[7][k], wavelengths);
        if (d_has_doppler)
            d_waves[ray] =
                direction(d_columns.angles[3][ray] * degree, d_columns.angles[1][ray] * degree)
                    .outward /
                d_model.wavelength;
    }
}

double moving_rays::renew(int number, double travelled)
{
    // The first life is whole from the start. Multiples of the golden ratio spread the slots'
    // turns evenly, however many are in use.
    const double length = d_model.cluster_life_m, turn = 0.618 * number;
    const double age = d_model.way.moves() ? travelled / length + 0.7 - (turn - int(turn)) : 0;
    const std::int64_t life = std::max<std::int64_t>(std::int64_t(age), 0);
    const double lived = age - double(life);
    if (std::exchange(d_slots[number].life, life) != life) {
        const Eigen::Vector3d middle =
            life ? d_model.way.after_travelling(length *
                                                (double(life) - 0.2 + (turn - int(turn))))
                 : d_model.way.points()[0];
        if (life)
            take_cluster(number, d_model.maps.drop_at(middle), middle);
        else
            take_cluster(number, d_model.first_drop, middle);
    }
    if (!d_model.way.moves())
        return 1;
    constexpr double ramp = 1.0 / 6, slack = 1 + 1e-6;
    const double to_edge = life ? std::min(lived, 1 - lived) : 1 - lived;
    const double rise =
        std::clamp((to_edge - slack * d_model.longest_leg_m / length) / ramp, 0.0, 1.0);
    return rise * rise * (3 - 2 * rise);
}

void moving_rays::move_to(const route_place& place)
{
    const int slots = d_model.layout.slots;
    std::array<double, cluster_drop::most> powers{};
    double total = 0;
    for (int number = 0; number < slots; number++) {
        const double share = renew(number, place.travelled);
        total += powers[number] = share * d_slots[number].power;
    }

    const link_level level = d_model.maps.level_at(place.position, d_model.way.moves());
    const double power = std::pow(10, (level.shadow_db - level.path_loss_db) / 10),
                 scattered =
                     total > 0 ? power * (1 - level.direct_share) / total / ray_count : 0;
    d_columns.amplitudes[0] = float(std::sqrt(power * level.direct_share));
    for (int number = 0; number < slots; number++)
        std::fill_n(&d_columns.amplitudes[1 + ray_count * number], ray_count,
                    float(std::sqrt(scattered * powers[number])));

    const Eigen::Vector3d& at = place.position;
    const auto azimuth = float(std::atan2(at.y(), at.x()) / degree),
               zenith = float(std::atan2(at.head<2>().norm(), at.z()) / degree);
    d_columns.common_angles = {azimuth, azimuth + 180, 0, 0};
    for (int ray = 0; ray < d_columns.count; ray++)
        d_columns.angles[2][ray] = folded_zenith(zenith + d_departure_zeniths[ray]);
    d_columns.angles[3][0] = 180 - zenith;
}

bool moving_rays::is_heard(int path) const
{
    return d_columns.amplitudes[path_layout::at(path).first_ray] > 0;
}

double moving_rays::delay_of(int path) const
{
    const path_layout::path own = path_layout::at(path);
    return path
               ? d_slots[own.slot].delay + own.spreads_late * d_slots[own.slot].ray_delay_spread
               : 0;
}

double moving_rays::turns(int ray, const route_place& place) const
{
    if (ray == 0)
        return -place.position.norm() / d_model.wavelength;
    return d_first_turns[ray] + (d_has_doppler ? d_waves[ray].dot(place.progress) : 0);
}

double moving_rays::doppler_hz(int ray, const route_place& place,
                               const Eigen::Vector3d& facing) const
{
    if (!d_has_doppler)
        return 0;
    return ray ? d_waves[ray].dot(facing)
               : -place.position.normalized().dot(place.velocity) / d_model.wavelength;
}

} // namespace gr::cudsp::dsp
