// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/link/cluster_table.h"

#include "dsp/channel/link/cluster_draw.h"
#include "dsp/channel/link/directions.h"

#include <algorithm>

namespace gr::cudsp::dsp
{

cluster_table::cluster_table(const link_description& link)
{
    const cdl_model& model = link.clusters.value();
    const std::vector<ray> rays = model.draw(std::nullopt, 0);
    const double per_speed =
        link.doppler_hz > 0 ? model.carrier_hz / speed_of_light / link.doppler_hz : 0;
    const auto add = [&](side& to, const antenna_array& antennas, const vector_3d& velocity,
                         double zenith_deg, double azimuth_deg) {
        for (const auto& port : antennas.response(zenith_deg, azimuth_deg))
            to.responses.insert(to.responses.end(), port.begin(), port.end());
        const double speed = direction(zenith_deg * degree, azimuth_deg * degree)
                                 .outward.dot(Eigen::Vector3d(velocity.data()));
        to.dopplers.push_back(std::int32_t(std::lround(speed * per_speed * INT32_MAX)));
    };

    const bool has_line_of_sight = find_cdl_profile(model.profile).has_line_of_sight;
    for (auto first = rays.begin(); first != rays.end(); first += clusters.back().ray_count) {
        const int count = has_line_of_sight && clusters.empty() ? 1 : cluster_rays;
        const auto earlier = std::count_if(rays.begin(), rays.end(), [&](const ray& one) {
            return one.delay < first->delay || (one.delay == first->delay && &one < &*first);
        });
        clusters.push_back(
            {int(earlier), count, float(first->gain[0].real()), float(first->gain[1].real())});
        for (int pair = 0; pair < cluster_rays * cluster_rays; pair++) {
            const ray &azimuth = first[pair / cluster_rays % count],
                      &zenith = first[pair % count];
            add(departure, link.is_reversed ? link.rx_array : link.tx_array,
                model.options.tx_velocity, zenith.zod_deg, azimuth.aod_deg);
            add(arrival, link.is_reversed ? link.tx_array : link.rx_array,
                model.options.rx_velocity, zenith.zoa_deg, azimuth.aoa_deg);
        }
    }
}

} // namespace gr::cudsp::dsp
