// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/channel/link/gain_phases.h"
#include "dsp/channel/link/link_description.h"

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

/// [sighting][t][r]
std::vector<std::complex<float>> gains_of(const path_record& record, const sightings& seen,
                                          const link_description& link)
{
    const std::size_t each = record.gains.size() / record.delays.size(),
                      values = seen.all.size() * link.options.num_tx * link.options.num_rx;
    check_count("the number of paths in all snapshots, times the antenna pairs",
                std::int64_t(values), 0, limits::channel_tap_values);
    std::vector<std::complex<float>> gains;
    gains.reserve(values);
    for (const sighting& one : seen.all) {
        const std::complex<float>* const given = &record.gains[one.entry * each];
        for (std::size_t i = 0; i < each; i++)
            if (!(std::norm(given[i]) <= largest_gain * largest_gain))
                reject("the size of " + seen.name("gains", one), to_text(std::abs(given[i])),
                       "at most " + to_text(largest_gain));
        if (record.aod_deg.empty()) {
            gains.insert(gains.end(), given, given + each);
            continue;
        }
        ray wave{0,
                 {given[0], 0, 0, -given[0]},
                 0,
                 seen.finite("aod_deg", record.aod_deg, one),
                 seen.finite("aoa_deg", record.aoa_deg, one),
                 seen.finite("zod_deg", record.zod_deg, one),
                 seen.finite("zoa_deg", record.zoa_deg, one)};
        std::copy_n(given, each, wave.gain.begin());
        append_gains(wave, link, gains);
    }
    return gains;
}

void require_a_path(const path_record& record, const sightings& seen)
{
    const std::size_t each = record.gains.size() / record.delays.size();
    for (const sighting& one : seen.all)
        for (std::size_t i = 0; i < each; i++)
            if (record.gains[one.entry * each + i] != 0.0f)
                return;
    throw std::invalid_argument("the record has no path: every entry of delays is NaN or "
                                "negative, or its entry of gains is 0");
}

/// What was read, for people.
std::string origin_of(const path_record& record, const sightings& seen)
{
    int most = 0;
    for (std::int64_t snapshot = 0; snapshot < seen.snapshots(); snapshot++)
        most = std::max(most, seen.first_of(snapshot + 1) - seen.first_of(snapshot));
    return "replay_link of " + std::to_string(seen.snapshots()) + " snapshots from " +
           to_text(record.times.front()) + " to " + to_text(record.times.back()) +
           " s, up to " + std::to_string(most) + (most == 1 ? " path" : " paths");
}

/// Turns sightings into the legs of a course, whose times and carrier are set.
class leg_planner
{
public:
    leg_planner(const sightings& seen, link_description& link)
        : d_seen(seen), d_link(link), d_course(link.course), d_slot_of(seen.all.size(), -1)
    {
    }

    /// From one snapshot to the next, of which one may be outside the record.
    void add_interval(std::int64_t snapshot)
    {
        const std::size_t first = d_course.legs.size();
        const std::vector<int> rested = std::exchange(d_resting, {});
        for (int i = d_seen.first_of(snapshot); i < d_seen.first_of(snapshot + 1); i++)
            add_leg(i, d_seen.all[i].next);
        for (int i = d_seen.first_of(snapshot + 1); i < d_seen.first_of(snapshot + 2); i++)
            if (d_slot_of[i] < 0)
                add_leg(-1, i);
        for (const int slot : rested)
            d_free.push(slot);
        check_paths(d_course.legs.size() - first, from_time());
        d_course.bounds.shortest_leg =
            std::min(d_course.bounds.shortest_leg, to_time() - from_time());
        d_interval++;
    }

    /// Fills in the course's slots, and returns how many each time has.
    int finish()
    {
        const int width = std::max(d_slots, 1);
        d_course.slots.assign(d_interval * width, -1);
        for (std::size_t leg = 0; leg < d_places.size(); leg++)
            d_course.slots[d_places[leg].first * std::size_t(width) + d_places[leg].second] =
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
    double from_time() const { return d_course.times[d_interval]; }
    double to_time() const { return d_course.times[d_interval + 1]; }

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
        const sighting &first = d_seen.all[from < 0 ? to : from],
                       &last = d_seen.all[to < 0 ? from : to];
        const double length = to_time() - from_time(), carrier = d_course.carrier_hz;
        const bool lasts = from >= 0 && to >= 0;
        const double turns =
            lasts ? d_seen.turns_after(first, carrier) : length * first.doppler_hz;
        const replay_leg leg{first.delay + (from < 0 && carrier != 0 ? turns / carrier : 0),
                             last.delay,
                             {turns, length * first.doppler_hz, length * last.doppler_hz},
                             from,
                             to};
        d_course.legs.push_back(leg);
        d_course.bounds.include(leg.first_delay, leg.delay(carrier), from_time(), to_time());
        d_course.bounds.has_births |= !lasts;
        d_link.doppler_hz = std::max(d_link.doppler_hz, leg.turns.steepest() / length);

        const int slot = from >= 0 && d_slot_of[from] >= 0 ? d_slot_of[from] : take_slot();
        d_places.emplace_back(d_interval, slot);
        if (to < 0)
            d_resting.push_back(slot);
        else
            d_slot_of[to] = slot;
    }

    const sightings& d_seen;
    link_description& d_link;
    link_course& d_course;
    std::vector<int> d_slot_of, d_resting;
    std::priority_queue<int, std::vector<int>, std::greater<>> d_free;
    std::vector<std::pair<int, int>> d_places; ///< each leg's interval and slot
    std::size_t d_interval = 0;
    int d_slots = 0;
};

void pad_for_period(link_course& course, double period)
{
    std::vector<double>& times = course.times;
    const double length = times.back() - times.front(),
                 gap = check_range("period", period, 0, 1e12) - length;
    if (!(times.front() - gap < times.front() && times.back() + gap > times.back()))
        reject("period", to_text(period), "longer than the record's " + to_text(length) + " s");
    times.insert(times.begin(), times.front() - gap);
    times.push_back(times.back() + gap);
    course.period = period;
}

} // namespace

channel_link replay_link(const path_record& record, const replay_options& options)
{
    sightings seen(record, limits::paths);
    link_description link =
        describe_link(origin_of(record, seen), link_kind::replay, ends_of(record, options));
    require_a_path(record, seen);
    link.tx_array = options.tx_array;
    link.rx_array = options.rx_array;
    link_course& course = link.course;
    course.times = record.times;
    course.carrier_hz = record.carrier_hz;
    seen.follow_paths();
    course.gains = gains_of(record, seen, link);
    align_phases(seen, course.carrier_hz, course.gains);

    const std::int64_t snapshots = seen.snapshots();
    if (options.period) {
        pad_for_period(course, *options.period);
        leg_planner::check_paths(seen.first_of(1) + seen.all.size() -
                                     seen.first_of(snapshots - 1),
                                 record.times.back());
    } else if (snapshots == 1) {
        course.times.push_back(course.times[0] + 1);
        seen.stand_still();
    }
    leg_planner planner(seen, link);
    for (std::size_t interval = 0; interval + 1 < course.times.size(); interval++)
        planner.add_interval(std::int64_t(interval) - options.period.has_value());
    link.paths.resize(planner.finish() * (options.period ? 2 : 1));
    return channel_link(std::move(link));
}

} // namespace gr::cudsp::dsp
