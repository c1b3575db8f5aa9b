// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/channel/link/link_description.h"

#include <algorithm>

namespace gr::cudsp::dsp
{

void append_gains(const ray& one, const link_description& link,
                  std::vector<std::complex<float>>& gains)
{
    const auto arrival = link.rx_array.response(one.zoa_deg, one.aoa_deg);
    for (const auto& [down, around] : link.tx_array.response(one.zod_deg, one.aod_deg)) {
        const auto first = one.gain[0] * down + one.gain[1] * around,
                   second = one.gain[2] * down + one.gain[3] * around;
        for (const auto& port : arrival)
            gains.emplace_back(port[0] * first + port[1] * second);
    }
}

channel_link ray_link(const std::vector<ray>& rays, const ray_options& options)
{
    check_count("the number of rays", std::int64_t(rays.size()), 1, limits::rays);
    link_description link = describe_link(
        "ray_link", link_kind::paths,
        {options.tx_array.size(), options.rx_array.size(), options.delay, options.gain_db});
    std::vector<double> delays;
    for (const ray& one : rays) {
        delays.push_back(check_not_negative("an entry of delays", one.delay));
        for (const std::complex<double> gain : one.gain)
            check_range("the size of an entry of gains", std::abs(gain), 0, largest_gain);
        for (const double angle : {one.aod_deg, one.aoa_deg, one.zod_deg, one.zoa_deg})
            check_finite("an angle", angle);
        link.doppler_hz = std::max(
            link.doppler_hz, std::abs(check_finite("an entry of dopplers_hz", one.doppler_hz)));
    }
    std::sort(delays.begin(), delays.end());
    delays.erase(std::unique(delays.begin(), delays.end()), delays.end());
    check_count("the number of different delays", std::int64_t(delays.size()), 1,
                limits::paths);
    for (const double delay : delays)
        link.paths.push_back({delay, 0, 0});
    link.rays = rays;
    link.tx_array = options.tx_array;
    link.rx_array = options.rx_array;
    return channel_link(std::move(link));
}

} // namespace gr::cudsp::dsp
