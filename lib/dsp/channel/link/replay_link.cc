// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/channel/link/link_description.h"
#include "dsp/channel/link/path_tracks.h"

#include <algorithm>
#include <queue>
#include <utility>

namespace gr::cudsp::dsp
{
namespace
{

/// The link's antennas, once the lengths of the gains and the angles are checked.
link_options ends_of(const path_record& record, const replay_options& options)
{
    const std::size_t entries = record.delays.size();
    const std::pair<const char*, const std::vector<double>&> angles[] = {
        {"aod_deg", record.aod_deg},
        {"aoa_deg", record.aoa_deg},
        {"zod_deg", record.zod_deg},
        {"zoa_deg", record.zoa_deg}};
    if (std::all_of(std::begin(angles), std::end(angles),
                    [](const auto& one) { return one.second.empty(); })) {
        if (options.tx_array.size() > 1 || options.rx_array.size() > 1)
            throw std::invalid_argument("tx_array and rx_array need the paths' four angles");
        check_length("gains", record.gains.size(),
                     entries * check_count("num_tx", record.num_tx, 1, limits::antennas) *
                         check_count("num_rx", record.num_rx, 1, limits::antennas),
                     "a value for each of delays and each antenna pair");
        return {record.num_tx, record.num_rx, options.delay, options.gain_db};
    }
    for (const auto& [name, values] : angles)
        check_length(name, values.size(), entries, "as that of delays: give all four angles");
    if (record.gains.size() != entries)
        check_length("gains", record.gains.size(), 4 * entries,
                     "a 2 x 2 matrix for each of delays, or else a number for each");
    return {options.tx_array.size(), options.rx_array.size(), options.delay, options.gain_db};
}

/// [track point][t][r]
std::vector<std::complex<float>> gains_of(const path_record& record, const path_tracks& tracks,
                                          const link_description& link)
{
    const std::size_t each = record.gains.size() / record.delays.size(),
                      values = tracks.all.size() * link.options.num_tx * link.options.num_rx;
    check_count("the number of paths in all snapshots, times the antenna pairs",
                std::int64_t(values), 0, limits::channel_tap_values);
    std::vector<std::complex<float>> gains;
    gains.reserve(values);
    for (const track_point& one : tracks.all) {
        const std::complex<float>* const given = &record.gains[one.entry * each];
        for (std::size_t i = 0; i < each; i++)
            if (!(std::norm(given[i]) <= largest_gain * largest_gain))
                reject("the size of " + tracks.name("gains", one), to_text(std::abs(given[i])),
                       "at most " + to_text(largest_gain));
        if (record.aod_deg.empty()) {
            gains.insert(gains.end(), given, given + each);
            continue;
        }
        ray wave{0,
                 {given[0], 0, 0, -given[0]},
                 0,
                 tracks.finite("aod_deg", record.aod_deg, one),
                 tracks.finite("aoa_deg", record.aoa_deg, one),
                 tracks.finite("zod_deg", record.zod_deg, one),
                 tracks.finite("zoa_deg", record.zoa_deg, one)};
        std::copy_n(given, each, wave.gain.begin());
        append_gains(wave, link, gains);
    }
    return gains;
}

void require_a_path(const path_record& record, const path_tracks& tracks)
{
    const std::size_t each = record.gains.size() / record.delays.size();
    for (const track_point& one : tracks.all)
        for (std::size_t i = 0; i < each; i++)
            if (record.gains[one.entry * each + i] != 0.0f)
                return;
    throw std::invalid_argument("the record has no path: every entry of delays is NaN or "
                                "negative, or its entry of gains is 0");
}

/// What was read, for people.
std::string origin_of(const path_record& record, const path_tracks& tracks)
{
    int most = 0;
    for (std::int64_t snapshot = 0; snapshot < tracks.snapshots(); snapshot++)
        most = std::max(most, tracks.first_of(snapshot + 1) - tracks.first_of(snapshot));
    return "replay_link of " + std::to_string(tracks.snapshots()) + " snapshots from " +
           to_text(record.times.front()) + " to " + to_text(record.times.back()) +
           " s, up to " + std::to_string(most) + (most == 1 ? " path" : " paths");
}

/// Turns path tracks into the legs of a trajectory, whose times and carrier are set.
class leg_planner
{
public:
    leg_planner(const path_tracks& tracks, link_description& link)
        : d_tracks(tracks), d_link(link), d_trajectory(link.trajectory),
          d_slot_of(tracks.all.size(), -1)
    {
    }

    /// From one snapshot to the next, of which one may be outside the record.
    void add_interval(std::int64_t snapshot)
    {
        const std::size_t first = d_trajectory.legs.size();
        const std::vector<int> rested = std::exchange(d_resting, {});
        for (int i = d_tracks.first_of(snapshot); i < d_tracks.first_of(snapshot + 1); i++)
            add_leg(i, d_tracks.all[i].next);
        for (int i = d_tracks.first_of(snapshot + 1); i < d_tracks.first_of(snapshot + 2); i++)
            if (d_slot_of[i] < 0)
                add_leg(-1, i);
        for (const int slot : rested)
            d_free.push(slot);
        check_paths(d_trajectory.legs.size() - first, from_time());
        d_trajectory.bounds.shortest_leg =
            std::min(d_trajectory.bounds.shortest_leg, to_time() - from_time());
        d_interval++;
    }

    /// Fills in the trajectory's slots, and returns how many each time has.
    int finish()
    {
        const int width = std::max(d_slots, 1);
        d_trajectory.slots.assign(d_interval * width, -1);
        for (std::size_t leg = 0; leg < d_places.size(); leg++)
            d_trajectory
                .slots[d_places[leg].first * std::size_t(width) + d_places[leg].second] =
                int(leg);
        return width;
    }

    static void check_paths(std::size_t count, double time)
    {
        if (count > limits::paths)
            reject("the number of paths in delays after " + to_text(time) +
                       " s, with those that fade in or out,",
                   std::to_string(count), "at most " + std::to_string(limits::paths));
    }

private:
    double from_time() const { return d_trajectory.times[d_interval]; }
    double to_time() const { return d_trajectory.times[d_interval + 1]; }

    int take_slot()
    {
        if (d_free.empty())
            return d_slots++;
        const int slot = d_free.top();
        d_free.pop();
        return slot;
    }

    void add_leg(int from, int to)
    {
        const track_point &first = d_tracks.all[from < 0 ? to : from],
                          &last = d_tracks.all[to < 0 ? from : to];
        const double length = to_time() - from_time(), carrier = d_trajectory.carrier_hz;
        const bool lasts = from >= 0 && to >= 0;
        const double turns =
            lasts ? d_tracks.turns_after(first, carrier) : length * first.doppler_hz;
        const replay_leg leg{first.delay + (from < 0 && carrier != 0 ? turns / carrier : 0),
                             last.delay,
                             {turns, length * first.doppler_hz, length * last.doppler_hz},
                             from,
                             to};
        d_trajectory.legs.push_back(leg);
        d_trajectory.bounds.include(leg.first_delay, leg.delay(carrier), from_time(),
                                    to_time());
        d_trajectory.bounds.has_births |= !lasts;
        d_link.doppler_hz = std::max(d_link.doppler_hz, leg.turns.steepest() / length);

        const int slot = from >= 0 && d_slot_of[from] >= 0 ? d_slot_of[from] : take_slot();
        d_places.emplace_back(d_interval, slot);
        if (to < 0)
            d_resting.push_back(slot);
        else
            d_slot_of[to] = slot;
    }

    const path_tracks& d_tracks;
    link_description& d_link;
    link_trajectory& d_trajectory;
    std::vector<int> d_slot_of, d_resting;
    std::priority_queue<int, std::vector<int>, std::greater<>> d_free;
    std::vector<std::pair<int, int>> d_places; ///< each leg's interval and slot
    std::size_t d_interval = 0;
    int d_slots = 0;
};

void pad_for_period(link_trajectory& trajectory, double period)
{
    std::vector<double>& times = trajectory.times;
    const double length = times.back() - times.front(),
                 gap = check_range("period", period, 0, 1e12) - length;
    if (!(times.front() - gap < times.front() && times.back() + gap > times.back()))
        reject("period", to_text(period), "longer than the record's " + to_text(length) + " s");
    times.insert(times.begin(), times.front() - gap);
    times.push_back(times.back() + gap);
    trajectory.period = period;
}

} // namespace

channel_link replay_link(const path_record& record, const replay_options& options)
{
    path_tracks tracks(record, limits::paths);
    link_description link =
        describe_link(origin_of(record, tracks), link_kind::replay, ends_of(record, options));
    require_a_path(record, tracks);
    link.tx_array = options.tx_array;
    link.rx_array = options.rx_array;
    link_trajectory& trajectory = link.trajectory;
    trajectory.times = record.times;
    trajectory.carrier_hz = record.carrier_hz;
    tracks.track_paths();
    trajectory.gains = gains_of(record, tracks, link);
    align_phases(record, tracks, trajectory.gains);

    const std::int64_t snapshots = tracks.snapshots();
    if (options.period) {
        pad_for_period(trajectory, *options.period);
        leg_planner::check_paths(tracks.first_of(1) + tracks.all.size() -
                                     tracks.first_of(snapshots - 1),
                                 record.times.back());
    } else if (snapshots == 1) {
        trajectory.times.push_back(trajectory.times[0] + 1);
        tracks.stand_still();
    }
    leg_planner planner(tracks, link);
    for (std::size_t interval = 0; interval + 1 < trajectory.times.size(); interval++)
        planner.add_interval(std::int64_t(interval) - options.period.has_value());
    link.paths.resize(planner.finish() * (options.period ? 2 : 1));
    return channel_link(std::move(link));
}

} // namespace gr::cudsp::dsp
