// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/link/site/site_maps.h"

#include "dsp/channel/link/directions.h"

#include <algorithm>

namespace gr::cudsp::dsp
{
namespace
{

/// The maps' numbers. Changing one changes users' results.
enum map_number : std::uint32_t {
    los_map,
    obstacle_map,
    depth_map, // and the next
    wall_map = depth_map + 2,
    cluster_map,       // one for each propagation
    parameter_map = 8, // eight for each propagation
};

/// Sectors a few centimetres apart are one site.
std::uint64_t site_seed(std::int64_t seed, const vector_3d& site)
{
    const auto metres = [](double x) { return std::uint64_t(std::llround(x)); };
    return philox2x64_R(10, {{metres(site[0]), metres(site[1]) ^ std::uint64_t{1} << 63}},
                        {{std::uint64_t(seed)}})
        .v[0];
}

double polynomial(double x, const std::array<double, 4>& terms)
{
    return terms[0] + x * (terms[1] + x * (terms[2] + x * terms[3]));
}

double power_of_db(double decibels) { return std::exp(M_LN10 / 10 * decibels); }

} // namespace

site_maps::site_maps(const environment& where, double carrier_hz, const vector_3d& site,
                     const Eigen::Vector3d& start, const site_options& options)
    : d_environment(where), d_carrier_hz(carrier_hz), d_decades(where.decades(carrier_hz)),
      d_site(site), d_los(where.tables.empty() ? true : options.los),
      d_building(where.deepest_indoors_m > 0 ? options.indoor : building::none),
      d_of_site{site_seed(options.seed, site)},
      d_of_floor(d_of_site), d_of_buildings{std::uint64_t(options.seed)}
{
    if (d_building == building::none)
        return;
    // Terminals on different floors are unrelated (7.6.3.4).
    const auto floor = std::uint64_t((site[2] + start.z()) / 3) + 1;
    d_of_floor.seed = seed_branch(d_of_site.seed, floor);
    d_of_buildings.seed = seed_branch(d_of_buildings.seed, floor);
}

propagation site_maps::state_of(bool los) const
{
    return d_building != building::none ? propagation::outdoor_to_indoor
           : los                        ? propagation::los
                                        : propagation::nlos;
}

int site_maps::most_clusters() const
{
    return d_environment.tables.empty()
               ? 0
               : std::max(d_environment.table(state_of(d_los.value_or(true))).clusters,
                          d_environment.table(state_of(d_los.value_or(false))).clusters);
}

double site_maps::cluster_correlation_m() const
{
    return d_environment.tables.empty()
               ? INFINITY
               : d_environment.table(state_of(d_los.value_or(false))).cluster_correlation_m;
}

random_stream site_maps::rays_stream(propagation state, int cluster, int part) const
{
    return {d_of_floor.seed, random_purpose::site_rays,
            std::uint32_t(int(state) << 16 | cluster << 8 | part)};
}

site_maps::spot site_maps::spot_at(const Eigen::Vector3d& position) const
{
    const vector_3d on_map{d_site[0] + position.x(), d_site[1] + position.y(),
                           d_site[2] + position.z()};
    spot at{on_map,
            {position.head<2>().norm(), position.norm(), d_site[2], on_map[2]},
            0,
            double(d_los.value_or(false))};
    if (d_building != building::none) {
        constexpr double correlation_m = 25; // 7.6.3.3
        at.indoor_distance =
            d_environment.deepest_indoors_m *
            chance_below(std::min(d_of_buildings.smooth(depth_map, correlation_m, on_map),
                                  d_of_buildings.smooth(depth_map + 1, correlation_m, on_map)));
    }
    if (d_los)
        return at;

    // How far the map is below the value that gives the standard's probability.
    const double value = d_of_floor.smooth(los_map, d_environment.los_correlation_m, on_map);
    const double probability =
        d_environment.los_probability(at.geometry.distance_2d - at.indoor_distance, on_map[2]);
    const double density = std::exp(-value * value / 2) / std::sqrt(2 * M_PI),
                 margin = (probability - chance_below(value)) / density;
    constexpr double soft_width = 0.2; // which a drive crosses in about 8 m, outdoors
    at.los_share = probability >= 1 ? 1 : std::clamp(0.5 + margin / soft_width, 0.0, 1.0);
    return at;
}

std::array<double, lsp::count> site_maps::parameters_at(const spot& at, bool los,
                                                        int count) const
{
    const propagation state = state_of(los);
    const propagation_table& table = d_environment.table(state);
    std::array<double, lsp::count> values{};
    for (int i = 0; i < count; i++)
        if (i != lsp::k || state == propagation::los)
            values[i] = d_of_floor.exponential(parameter_map * (1 + int(state)) + i,
                                               table.correlation_m[i], at.on_map);
    d_environment.correlate(state, count, values.data());

    values[lsp::sf] *= d_environment.shadow_deviation_db(state, d_carrier_hz, at.geometry);
    const auto here = [&](by_carrier line) {
        return line.at_one + line.per_decade * d_decades;
    };
    for (int i = lsp::k; i < count; i++) {
        double mean = here(table.parameters[i].mean),
               deviation = here(table.parameters[i].deviation);
        if (i == lsp::zsd) {
            const auto zenith =
                d_environment.zenith_of_departure(state, los, d_carrier_hz, at.geometry);
            mean = zenith.log_spread;
            deviation = zenith.log_deviation;
        }
        values[i] = mean + deviation * values[i];
    }
    return values;
}

link_level site_maps::level_in(const spot& at, bool los) const
{
    const bool is_high = d_environment.kind == environment_kind::uma && at.on_map[2] > 13;
    const double chance =
        is_high ? chance_below(d_of_floor.smooth(obstacle_map, 50, at.on_map)) : 0;
    link_level level{d_environment.path_loss_db(los, d_carrier_hz, at.geometry, chance), 0, 1};
    if (d_environment.tables.empty())
        return level;
    if (d_building != building::none) {
        const wall_loss wall(d_building, d_carrier_hz);
        level.path_loss_db +=
            wall.mean_db + 0.5 * at.indoor_distance +
            wall.deviation_db * d_of_buildings.smooth(wall_map, 10, at.on_map);
    }
    const auto values = parameters_at(at, los, lsp::k + 1);
    level.shadow_db = values[lsp::sf];
    level.direct_share =
        state_of(los) == propagation::los ? 1 / (1 + power_of_db(-values[lsp::k])) : 0;
    return level;
}

link_level site_maps::level_at(const Eigen::Vector3d& position, bool is_soft) const
{
    const spot at = spot_at(position);
    if (!is_soft || at.los_share == 0 || at.los_share == 1)
        return level_in(at, at.los());
    const link_level seen = level_in(at, true), hidden = level_in(at, false);
    const double share = at.los_share * at.los_share * (3 - 2 * at.los_share);
    const auto mixed = [&](double link_level::*field) {
        return hidden.*field + share * (seen.*field - hidden.*field);
    };
    return {mixed(&link_level::path_loss_db), mixed(&link_level::shadow_db),
            mixed(&link_level::direct_share)};
}

large_scale_parameters site_maps::spreads_at(const spot& at) const
{
    if (d_environment.tables.empty())
        return {true, 0, 0, 0, INFINITY, {}};
    const auto values = parameters_at(at, at.los(), lsp::count);
    const auto spread = [&](int i, double most) {
        return std::min(power_of_db(10 * values[i]), most);
    };
    return {at.los(),
            0,
            0,
            spread(lsp::ds, INFINITY),
            state_of(at.los()) == propagation::los ? values[lsp::k] : -INFINITY,
            {spread(lsp::asd, 104), spread(lsp::asa, 104), spread(lsp::zsd, 52),
             spread(lsp::zsa, 52)}};
}

large_scale_parameters site_maps::large_scale_at(const Eigen::Vector3d& position,
                                                 bool is_soft) const
{
    large_scale_parameters all = spreads_at(spot_at(position));
    const link_level level = level_at(position, is_soft);
    all.path_loss_db = level.path_loss_db;
    all.shadow_db = level.shadow_db;
    return all;
}

cluster_drop site_maps::drop_at(const Eigen::Vector3d& position) const
{
    if (d_environment.tables.empty())
        return {};
    const spot at = spot_at(position);
    const large_scale_parameters large = spreads_at(at);
    const propagation state = state_of(large.los);
    const propagation_table& table = d_environment.table(state);
    const bool is_direct = state == propagation::los;

    // The standard's cubics in K stay positive over this range.
    const double k_db = std::clamp(large.k_factor_db, -8.0, 30.0);
    const auto for_k = [&](const std::array<double, 4>& terms) {
        return is_direct ? polynomial(k_db, terms) : 1;
    };

    // Each cluster has a map for its delay, its shadowing, and each angle's sign and scatter.
    constexpr int maps_each = 10;
    std::array<float, random_maps::most_at_once> normals;
    d_of_floor.many(cluster_map + int(state), table.cluster_correlation_m, at.on_map,
                    maps_each * table.clusters, normals.data());

    // Steps 5 and 6, with delays in units of the delay spread.
    std::vector<site_cluster> clusters(table.clusters);
    for (int n = 0; n < table.clusters; n++) {
        const float* const own = &normals[maps_each * n];
        const double delay = -table.delay_scaling * std::log(chance_below(own[0]));
        clusters[n] = {n,
                       delay,
                       std::exp(delay * (1 / table.delay_scaling - 1) -
                                M_LN10 / 10 * table.cluster_shadow_db * own[1]),
                       {}};
    }
    const site_cluster first =
        *std::min_element(clusters.begin(), clusters.end(),
                          [](const auto& a, const auto& b) { return a.delay < b.delay; });
    std::sort(clusters.begin(), clusters.end(),
              [](const auto& a, const auto& b) { return a.power > b.power; });
    double total = 0;
    for (const site_cluster& one : clusters)
        total += one.power;

    // Step 7 counts the line of sight with the first cluster, which it then turns towards it.
    const double direct = power_of_db(large.k_factor_db) * total;
    const double strongest = std::max(clusters[0].power, first.power + direct);
    const double azimuth_scaling =
                     table.azimuth_scaling * for_k({1.1035, -0.028, -0.002, 1e-4}),
                 zenith_scaling = table.zenith_scaling * for_k({1.3086, 0.0339, -0.0077, 2e-4});
    const auto angles_of = [&](const site_cluster& one) {
        const double below =
            std::log(strongest / (one.power + (one.number == first.number ? direct : 0)));
        const double ways[] = {2 / 1.4 * std::sqrt(below) / azimuth_scaling,
                               below / zenith_scaling};
        const float* const own = &normals[maps_each * one.number + 2];
        std::array<double, 4> angles{};
        for (int i = 0; i < 4; i++)
            angles[i] = large.angle_spreads_deg[i] *
                        (std::copysign(ways[i / 2], own[i]) + own[4 + i] / 7);
        return angles;
    };
    const auto zenith =
        d_environment.zenith_of_departure(state, large.los, d_carrier_hz, at.geometry);
    std::array<double, 4> centre{0, 0, zenith.offset_deg,
                                 state == propagation::outdoor_to_indoor
                                     ? 90
                                     : std::acos(-position.z() / position.norm()) / degree};
    const auto of_first = angles_of(first);
    for (int i = 0; i < 4 && is_direct; i++)
        centre[i] -= of_first[i];

    const by_carrier spread_ns = table.cluster_delay_spread_ns;
    cluster_drop drop{state,
                      {},
                      {table.cluster_asd_deg, table.cluster_asa_deg,
                       3.0 / 8 * power_of_db(10 * zenith.log_spread), table.cluster_zsa_deg},
                      1e-9 *
                          std::max(0.25, spread_ns.at_one + spread_ns.per_decade * d_decades)};
    const double unit = large.delay_spread / for_k({0.7705, -0.0433, 0.0002, 0.000017});
    const double weakest = clusters[0].power * power_of_db(-25);
    drop.clusters.reserve(clusters.size());
    for (site_cluster one : clusters) {
        one.angles = angles_of(one);
        for (int i = 0; i < 4; i++)
            one.angles[i] += centre[i];
        one.delay = (one.delay - first.delay) * unit;
        if (one.power >= weakest && one.delay <= cluster_drop::latest) {
            one.power /= total;
            drop.clusters.push_back(one);
        }
    }
    return drop;
}

} // namespace gr::cudsp::dsp
