// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/state/ray_table.h"

#include <algorithm>

namespace gr::cudsp::dsp
{

ray_table::ray_table(const link_description& link, std::uint64_t seed,
                     std::uint32_t link_number)
{
    if (link.kind == link_kind::moving_taps) {
        const std::size_t taps = link.paths.size();
        frequencies.resize(taps);
        for (std::size_t tap = 0; tap < taps; tap++) {
            for (std::size_t i = tap; i < link.taps.size(); i += taps)
                gains.push_back(link.taps[i]);
            path_ends.push_back(int(tap + 1));
        }
        return;
    }
    std::vector<ray> rays = link.site ? rays_of(link, 0)
                            : link.clusters && !link.seed
                                ? link.clusters->draw(seed, link_number)
                                : link.rays;
    std::stable_sort(rays.begin(), rays.end(),
                     [](const ray& a, const ray& b) { return a.delay < b.delay; });
    for (const ray& one : rays)
        peak_doppler_hz = std::max(peak_doppler_hz, std::abs(one.doppler_hz));

    gains.reserve(rays.size() * link.tx_array.size() * link.rx_array.size());
    for (std::size_t k = 0; k < rays.size(); k++) {
        const ray& one = rays[k];
        const double share = peak_doppler_hz > 0 ? one.doppler_hz / peak_doppler_hz : 0;
        frequencies.push_back(std::int32_t(std::lround(share * INT32_MAX)));
        append_gains(one, link, gains);
        if (k + 1 == rays.size() || rays[k + 1].delay != one.delay)
            path_ends.push_back(int(k + 1));
    }
}

} // namespace gr::cudsp::dsp
