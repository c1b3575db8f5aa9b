// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/seed.h>

#include "core/arguments.h"
#include "dsp/channel/link/cdl_profiles.h"
#include "dsp/channel/link/cluster_draw.h"
#include "dsp/channel/link/directions.h"
#include "dsp/channel/link/link_description.h"

#include <algorithm>
#include <numeric>

namespace gr::cudsp::dsp
{
namespace
{

constexpr double ray::*angle_fields[] = {&ray::aod_deg, &ray::aoa_deg, &ray::zod_deg,
                                         &ray::zoa_deg};

/// The clusters' powers, which sum to 1.
std::vector<double> cluster_powers(const cdl_profile& table, std::optional<double> k_overall_db)
{
    std::vector<double> powers;
    powers.reserve(table.clusters.size());
    for (const cluster& one : table.clusters)
        powers.push_back(from_db("power_db", one.power_db));
    const double others = std::accumulate(powers.begin() + 1, powers.end(), 0.0);
    if (k_overall_db && !table.has_line_of_sight)
        reject("k_overall_db", to_text(*k_overall_db),
               "left out, as " + table.name + " has no line of sight");
    if (k_overall_db)
        powers[0] = others * from_db("k_overall_db", *k_overall_db);
    const double total = powers[0] + others;
    for (double& power : powers)
        power /= total;
    return powers;
}

double rms_delay(const cdl_profile& table, const std::vector<double>& powers)
{
    double mean = 0, square = 0;
    for (std::size_t i = 0; i < powers.size(); i++)
        mean += powers[i] * table.clusters[i].delay;
    for (std::size_t i = 0; i < powers.size(); i++)
        square += powers[i] * std::pow(table.clusters[i].delay - mean, 2);
    return std::sqrt(square);
}

/// The rays of a cluster that is no line of sight, from `middle`, whose gain is their
/// amplitude.
void scatter(const ray& middle, const ray_angles& spreads, double leak,
             const cluster_draw& drawn, std::vector<ray>& rays)
{
    for (int k = 0; k < cluster_rays; k++) {
        ray& made = rays.emplace_back(middle);
        for (std::size_t angle = 0; angle < spreads.size(); angle++)
            made.*angle_fields[angle] += spreads[angle] * ray_offsets[drawn.offsets[k][angle]];
        for (std::size_t i = 0; i < made.gain.size(); i++)
            made.gain[i] = middle.gain[0] * std::polar(i == 0 || i == 3 ? 1 : leak,
                                                       drawn.phases[k][i] * M_PI * 0x1p-31);
    }
}

/// TR 38.901, 7.7.5.1.
void scale_angle(std::vector<ray>& rays, std::size_t angle, const cdl_options& options)
{
    const auto& new_spread = options.angle_spreads_deg[angle];
    const auto& new_mean = options.mean_angles_deg[angle];
    if (!new_spread && !new_mean)
        return;
    const auto field = angle_fields[angle];
    std::complex<double> centre;
    for (const ray& one : rays)
        centre += std::polar(std::norm(one.gain[0]), one.*field * degree);
    const double mean = std::arg(centre) / degree;
    const double spread = std::sqrt(-2 * std::log(std::abs(centre))) / degree;
    if (new_spread && !(spread > 1e-4))
        throw std::invalid_argument(
            "angle_spreads_deg cannot be met: k_overall_db leaves no spread to scale");
    const double factor =
        new_spread ? check_range("angle_spreads_deg", *new_spread, 0, 360) / spread : 1;
    const double target = check_finite("mean_angles_deg", new_mean.value_or(mean));
    for (ray& one : rays) {
        one.*field = target + factor * std::remainder(one.*field - mean, 360);
        if (field == &ray::zod_deg || field == &ray::zoa_deg)
            one.*field = std::clamp(one.*field, 0.0, 180.0);
    }
}

/// The velocity in wavelengths a second.
Eigen::Vector3d in_wavelengths(const char* name, const vector_3d& velocity, double carrier_hz)
{
    for (const double speed : velocity)
        check_range(name, speed, -speed_of_light, speed_of_light);
    return Eigen::Vector3d(velocity.data()) * carrier_hz / speed_of_light;
}

} // namespace

std::vector<ray> cdl_model::draw(std::optional<std::uint64_t> seed,
                                 std::uint32_t link_number) const
{
    const cdl_profile& table = find_cdl_profile(profile);
    const std::vector<double> powers = cluster_powers(table, options.k_overall_db);
    const double unit = check_not_negative("delay_spread", delay_spread) /
                        (options.k_overall_db ? rms_delay(table, powers) : 1);
    const double leak = 1 / std::sqrt(from_db("xpr_db", options.xpr_db.value_or(table.xpr_db)));

    std::vector<ray> rays;
    for (std::size_t i = 0; i < powers.size(); i++) {
        const bool is_direct = i == 0 && table.has_line_of_sight;
        const double size = std::sqrt(powers[i] / (is_direct ? 1 : ray_offsets.size()));
        const auto [aod, aoa, zod, zoa] = table.clusters[i].angles;
        const ray middle{
            unit * table.clusters[i].delay, {size, 0, 0, -size}, 0, aod, aoa, zod, zoa};
        if (is_direct)
            rays.push_back(middle);
        else
            scatter(middle, table.spreads, leak,
                    seed ? cluster_draw(*seed, link_number, i) : cluster_draw(), rays);
    }
    for (std::size_t angle = 0; angle < table.spreads.size(); angle++)
        scale_angle(rays, angle, options);

    check_carrier(carrier_hz);
    const auto receiver = in_wavelengths("rx_velocity", options.rx_velocity, carrier_hz),
               transmitter = in_wavelengths("tx_velocity", options.tx_velocity, carrier_hz);
    for (ray& one : rays)
        one.doppler_hz =
            direction(one.zoa_deg * degree, one.aoa_deg * degree).outward.dot(receiver) +
            direction(one.zod_deg * degree, one.aod_deg * degree).outward.dot(transmitter);
    return rays;
}

std::vector<ray> cdl_rays(const std::string& profile, double delay_spread, double carrier_hz,
                          const cdl_options& options)
{
    const std::int64_t seed = options.seed ? *options.seed : fresh_seed();
    return cdl_model{profile, delay_spread, carrier_hz, options}.draw(seed, 0);
}

channel_link cdl_link(const std::string& profile, double delay_spread, double carrier_hz,
                      const cdl_options& options)
{
    // With no seed these rays only give the link its shape, until a channel draws its own.
    const cdl_model model{profile, delay_spread, carrier_hz, options};
    link_description link =
        ray_link(model.draw(options.seed.value_or(0), 0), options).description();
    link.origin = "cdl_link " + find_cdl_profile(profile).name;
    link.doppler_hz = in_wavelengths("rx_velocity", options.rx_velocity, carrier_hz).norm() +
                      in_wavelengths("tx_velocity", options.tx_velocity, carrier_hz).norm();
    link.seed = options.seed;
    link.clusters = model;
    link.delay_spread = delay_spread;
    return channel_link(std::move(link));
}

} // namespace gr::cudsp::dsp
