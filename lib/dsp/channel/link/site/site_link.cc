// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arguments.h"
#include "dsp/channel/link/directions.h"
#include "dsp/channel/link/link_description.h"
#include "dsp/channel/link/site/moving_rays.h"

#include <algorithm>

namespace gr::cudsp::dsp
{
namespace
{

/// Its rays are made when a channel takes it, so that thousands of links are small.
void describe_standing(const site_model& model, link_description& link)
{
    const cluster_drop& drop = model.first_drop;
    const double flight = model.way.points()[0].norm() / speed_of_light;
    const bool has_direct_ray = drop.state == propagation::los;
    for (int number = has_direct_ray ? 0 : 1; number < model.layout.paths(); number++) {
        const path_layout::path path = path_layout::at(number);
        if (path.slot >= int(drop.clusters.size()))
            break;
        const double late =
            number ? drop.clusters[path.slot].delay + path.spreads_late * drop.ray_delay_spread
                   : 0;
        link.paths.push_back({flight + late, 0, 0});
        link.site_rays += path.end - path.first_ray;
    }
    std::sort(link.paths.begin(), link.paths.end(),
              [](const auto& a, const auto& b) { return a.delay < b.delay; });
    link.paths.erase(
        std::unique(link.paths.begin(), link.paths.end(),
                    [](const auto& a, const auto& b) { return a.delay == b.delay; }),
        link.paths.end());
    link.doppler_hz = Eigen::Vector3d(model.options.velocity.data()).norm() / model.wavelength;
}

void describe_route(const site_model& model, link_description& link)
{
    const route& way = model.way;
    double speed = 0, farthest = 0;
    for (std::size_t i = 0; i + 1 < way.points().size(); i++)
        speed = std::max(speed, way.speed_after(i));
    for (const Eigen::Vector3d& point : way.points())
        farthest = std::max(farthest, point.norm());
    link.kind = link_kind::route;
    link.doppler_hz = speed / model.wavelength;
    link.paths.resize(model.layout.paths());
    link.trajectory.times = {way.times().front(), way.times().back()};
    link.trajectory.carrier_hz = model.carrier_hz;
    link.trajectory.bounds.least_delay = 0;
    link.trajectory.bounds.most_delay =
        farthest / speed_of_light + (model.layout.slots ? 1.01 * cluster_drop::latest : 0);
    link.trajectory.bounds.slope = speed / speed_of_light;
}

/// A link's rays at one time.
class rays_at_time
{
public:
    rays_at_time(const link_description& link, double time)
        : model(model_of(link)), place(model.way.at_time(check_finite("time", time))),
          rays(model)
    {
        rays.move_to(place);
        if (!model.way.moves()) {
            place.velocity = Eigen::Vector3d(model.options.velocity.data());
            d_elapsed = time;
        }
        d_facing = place.facing_site(place.velocity);
    }

    static const site_model& model_of(const link_description& link)
    {
        if (!link.site)
            reject("link", "from " + link.origin, "from site_link");
        return *link.site;
    }

    double delay(int path) const
    {
        return place.position.norm() / speed_of_light + rays.delay_of(path);
    }

    double doppler_hz(int ray) const { return rays.doppler_hz(ray, place, d_facing); }

    /// From -1 to 1.
    double turns(int ray) const
    {
        const double all = rays.turns(ray, place) + d_elapsed * doppler_hz(ray);
        return all - std::trunc(all);
    }

    /// [ray][t][r], up to the last ray that is heard.
    std::vector<std::complex<float>> gains(const link_description& link) const
    {
        ray_columns columns = rays.columns();
        while (columns.count && columns.amplitudes[columns.count - 1] == 0)
            columns.count--;
        for (int k = 0; k < columns.count; k++) {
            const auto own = float(turns(k));
            for (ray_columns::column& phases : columns.phases)
                phases[k] += own;
        }
        const std::size_t pairs = link.options.num_tx * link.options.num_rx;
        std::vector<std::complex<float>> made(columns.count * pairs);
        apply_arrays(columns, link.tx_array, link.rx_array, link.is_reversed, made.data(),
                     pairs);
        return made;
    }

    const site_model& model;
    route_place place;
    moving_rays rays;

private:
    Eigen::Vector3d d_facing;
    double d_elapsed = 0; ///< for a terminal that keeps its place
};

} // namespace

channel_link site_link(const std::string& name, double carrier_hz,
                       const vector_3d& site_position,
                       const std::vector<vector_3d>& terminal_positions,
                       const site_options& options)
{
    const environment& where = environment::named(name);
    link_description link = describe_link(
        "site_link " + where.name, link_kind::paths,
        {options.tx_array.size(), options.rx_array.size(), options.delay, options.gain_db});
    link.site = std::make_shared<site_model>(where, carrier_hz, site_position,
                                             terminal_positions, options);
    link.seed = options.seed;
    link.tx_array = options.tx_array;
    link.rx_array = options.rx_array;
    (link.site->way.moves() ? describe_route : describe_standing)(*link.site, link);
    return channel_link(std::move(link));
}

site_arguments arguments_of(const site_model& model)
{
    return {model.maps.surroundings().name, model.carrier_hz, model.site, model.positions,
            model.options};
}

large_scale_parameters large_scale_of(const channel_link& link, double time)
{
    const site_model& model = rays_at_time::model_of(link.description());
    return model.maps.large_scale_at(model.way.at_time(check_finite("time", time)).position,
                                     model.way.moves());
}

std::vector<ray> rays_of(const link_description& link, double time)
{
    const rays_at_time now(link, time);
    const ray_columns& columns = now.rays.columns();
    std::vector<ray> rays;
    for (int path = 0; path < now.model.layout.paths(); path++) {
        const path_layout::path own = path_layout::at(path);
        for (int k = own.first_ray; k < own.end && now.rays.is_heard(path); k++) {
            const auto angle = [&](int i) {
                return std::remainder(double(columns.angles[i][k]) + columns.common_angles[i],
                                      360);
            };
            ray made{now.delay(path), {},       now.doppler_hz(k), angle(0),
                     angle(1),        angle(2), angle(3)};
            const double leak = k ? std::pow(10, -columns.xpr_db[k] / 20) : 0;
            for (int i = 0; i < 4; i++)
                made.gain[i] = std::polar(columns.amplitudes[k] * (i == 0 || i == 3 ? 1 : leak),
                                          2 * M_PI * (now.turns(k) + columns.phases[i][k]));
            rays.push_back(link.is_reversed ? reversed_ray(made) : made);
        }
    }
    return rays;
}

std::vector<ray> rays_of(const channel_link& link, double time)
{
    return rays_of(link.description(), time);
}

site_paths paths_of(const channel_link& link, double time)
{
    const rays_at_time now(link.description(), time);
    const std::vector<std::complex<float>> gains = now.gains(link.description());
    std::vector<std::pair<double, int>> heard;
    for (int path = 0; path < now.model.layout.paths(); path++)
        if (now.rays.is_heard(path))
            heard.emplace_back(now.delay(path), path);
    std::sort(heard.begin(), heard.end());

    const std::size_t pairs = link.num_tx() * link.num_rx();
    site_paths paths{{}, std::vector<std::complex<float>>(heard.size() * pairs)};
    for (const auto& [delay, path] : heard) {
        if (paths.delays.empty() || paths.delays.back() != delay)
            paths.delays.push_back(delay);
        std::complex<float>* const sums = &paths.gains[(paths.delays.size() - 1) * pairs];
        const path_layout::path own = path_layout::at(path);
        for (int k = own.first_ray; k < own.end; k++)
            std::transform(sums, sums + pairs, &gains[k * pairs], sums, std::plus());
    }
    paths.gains.resize(paths.delays.size() * pairs);
    return paths;
}

double mean_gain_db_of(const channel_link& link, double time)
{
    double power = 0;
    for (const std::complex<double> gain :
         rays_at_time(link.description(), time).gains(link.description()))
        power += std::norm(gain);
    return 10 * std::log10(power / link.num_tx() / link.num_rx());
}

} // namespace gr::cudsp::dsp
