// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/state/trajectory_plan.h"

#include <algorithm>

namespace gr::cudsp::dsp
{

trajectory_entry plan_trajectory(const link_description& link, double sample_rate)
{
    const link_trajectory& trajectory = link.trajectory;
    const trajectory_bounds& bounds = trajectory.bounds;
    trajectory_entry entry{};
    entry.time_count = int(trajectory.times.size());
    entry.sample_rate = sample_rate;
    entry.samples_per_delay = link.samples_per_delay(sample_rate);
    entry.carrier_hz = trajectory.carrier_hz;
    entry.period = trajectory.period;
    entry.most_delay = bounds.most_delay;

    // In a hold a delay moves under 2^-12 samples, and a path that fades in stays faint.
    const double brief = bounds.has_births ? bounds.shortest_leg * sample_rate / 256 : INFINITY;
    entry.hold = trajectory_entry::longest_hold;
    while (entry.hold > 1 && (entry.hold * bounds.slope >= 0x1p-12 || entry.hold > brief))
        entry.hold /= 2;

    const double spread = !trajectory.legs.empty() || link.kind == link_kind::route
                              ? (bounds.most_delay - bounds.least_delay) * sample_rate
                          : trajectory.moves()
                              ? link.paths.back().delay * entry.samples_per_delay
                              : 0;
    entry.reach = int(std::min<double>(spread + 3, (segment_span - delay_filter_taps) / 2.0));
    return entry;
}

double equivalent_doppler(const link_description& link, double sample_rate)
{
    const link_trajectory& trajectory = link.trajectory;
    if (!trajectory.moves())
        return 0;
    const trajectory_bounds& bounds = trajectory.bounds;
    // Each is the most samples from one grid point to the next.
    double longest = 0;
    if (link.kind == link_kind::route) {
        longest = 0x1p-12 / bounds.slope; // a delay is held from one point to the next
    } else if (trajectory.motion.empty()) {
        // Lines cut the corners at snapshots: a gain's by 1e-3, a delay's by 2^-11 samples.
        longest =
            std::min({bounds.shortest_leg * sample_rate / 256, 0x1p-10 / bounds.slope, 1024.0});
    } else {
        // A line errs by 1e-6 turns or samples at most, and the loss moves 0.01 dB along it.
        const double bend = bounds.curvature * std::max(trajectory.carrier_hz, sample_rate);
        longest =
            sample_rate * std::min(std::sqrt(8e-6 / bend), 0.01 / bounds.loss_db_a_second);
    }
    return 1 / (256 * longest);
}

} // namespace gr::cudsp::dsp
