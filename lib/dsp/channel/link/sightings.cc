// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/link/sightings.h"

#include <gr-cudsp/dsp/limits.h>
#include <gr-cudsp/dsp/moving_link.h>

#include "core/arguments.h"
#include "dsp/channel/link/course.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace gr::cudsp::dsp
{
namespace
{

constexpr double widest_miss = 0.5;

} // namespace

sightings::sightings(const std::vector<double>& times, const std::vector<double>& delays,
                     const std::vector<double>& dopplers_hz, std::int64_t most_at_once)
    : d_times(times)
{
    check_times(times);
    check_count("the length of delays", std::int64_t(delays.size()), 1,
                limits::channel_tap_values);
    d_columns = delays.size() / times.size();
    check_length("delays", delays.size(), d_columns * times.size(),
                 "a multiple of that of times");
    if (!dopplers_hz.empty())
        check_length("dopplers_hz", dopplers_hz.size(), delays.size(), "as that of delays");

    d_starts.push_back(0);
    for (const double time : times) {
        const std::size_t first = (d_starts.size() - 1) * d_columns;
        for (std::size_t entry = first; entry < first + d_columns; entry++) {
            if (!(delays[entry] >= 0))
                continue;
            sighting& one = all.emplace_back(sighting{entry, 0, 0});
            one.delay = finite("delays", delays, one);
            one.doppler_hz = dopplers_hz.empty() ? 0 : finite("dopplers_hz", dopplers_hz, one);
        }
        if (const auto count = std::int64_t(all.size()) - d_starts.back(); count > most_at_once)
            reject("the number of paths in delays at " + to_text(time) + " s",
                   std::to_string(count), "at most " + std::to_string(most_at_once));
        d_starts.push_back(int(all.size()));
    }
}

int sightings::first_of(std::int64_t snapshot) const
{
    return d_starts[std::clamp<std::int64_t>(snapshot, 0, std::int64_t(d_times.size()))];
}

std::string sightings::name(const char* list, const sighting& one) const
{
    return list + ("[" + std::to_string(one.entry / d_columns) + "][" +
                   std::to_string(one.entry % d_columns) + "]");
}

double sightings::finite(const char* list, const std::vector<double>& values,
                         const sighting& one) const
{
    const double value = values[one.entry];
    return std::isfinite(value) ? value : check_finite(name(list, one), value);
}

void sightings::join_by(const std::vector<std::int64_t>& path_ids)
{
    if (!path_ids.empty())
        check_length("path_ids", path_ids.size(), d_times.size() * d_columns,
                     "as that of delays");
    const auto id = [&](const sighting& one) {
        return path_ids.empty() ? std::int64_t(one.entry % d_columns) : path_ids[one.entry];
    };
    for (std::int64_t snapshot = 0; snapshot < std::int64_t(d_times.size()); snapshot++) {
        const int first = first_of(snapshot), end = first_of(snapshot + 1);
        std::sort(all.begin() + first, all.begin() + end,
                  [&](const sighting& a, const sighting& b) { return id(a) < id(b); });
        for (int i = first, before = first_of(snapshot - 1); i < end; i++) {
            if (i > first && id(all[i]) == id(all[i - 1]))
                reject(name("path_ids", all[i]), std::to_string(id(all[i])),
                       "unlike the others of its snapshot");
            while (before < first && id(all[before]) < id(all[i]))
                before++;
            if (before < first && id(all[before]) == id(all[i]))
                all[before].next = i;
        }
    }
}

double sightings::miss(const sighting& from, const sighting& to, double carrier_hz) const
{
    return carrier_hz * (from.delay - to.delay) -
           (time_of(to) - time_of(from)) * (from.doppler_hz + to.doppler_hz) / 2;
}

void sightings::join_nearest(double carrier_hz)
{
    std::vector<bool> is_taken(all.size());
    std::vector<std::pair<double, int>> later;
    std::vector<std::tuple<double, int, int>> pairs;
    for (std::int64_t snapshot = 0; snapshot + 1 < std::int64_t(d_times.size()); snapshot++) {
        // A miss is the difference of a term for each side, so near pairs are found by sorting.
        const double half = (d_times[snapshot + 1] - d_times[snapshot]) / 2;
        later.clear();
        for (int to = first_of(snapshot + 1); to < first_of(snapshot + 2); to++)
            later.emplace_back(carrier_hz * all[to].delay + half * all[to].doppler_hz, to);
        std::sort(later.begin(), later.end());
        pairs.clear();
        for (int from = first_of(snapshot); from < first_of(snapshot + 1); from++) {
            const double term = carrier_hz * all[from].delay - half * all[from].doppler_hz;
            for (auto to = std::lower_bound(later.begin(), later.end(), std::pair(term - 1, 0));
                 to != later.end() && to->first <= term + 1; ++to)
                pairs.emplace_back(std::abs(miss(all[from], all[to->second], carrier_hz)), from,
                                   to->second);
        }
        std::sort(pairs.begin(), pairs.end());
        for (const auto& [turns, from, to] : pairs) {
            if (turns <= widest_miss && all[from].next < 0 && !is_taken[to]) {
                all[from].next = to;
                is_taken[to] = true;
            }
        }
    }
}

void sightings::part_misses(double carrier_hz)
{
    for (sighting& one : all)
        if (one.next >= 0 && std::abs(miss(one, all[one.next], carrier_hz)) > widest_miss)
            one.next = -1;
}

void sightings::derive_dopplers(double carrier_hz)
{
    std::vector<std::pair<double, double>> before(all.size()); // the slope, and the step
    for (std::size_t i = 0; i < all.size(); i++) {
        sighting& one = all[i];
        const double step = one.next < 0 ? 0 : time_of(all[one.next]) - time_of(one);
        const double slope = one.next < 0 ? 0 : (all[one.next].delay - one.delay) / step;
        one.doppler_hz = -carrier_hz * gradient(before[i].first, before[i].second, slope, step);
        if (one.next >= 0)
            before[one.next] = {slope, step};
    }
}

void sightings::stand_still()
{
    for (std::size_t i = 0; i < all.size(); i++) {
        all[i].next = int(i);
        all[i].doppler_hz = 0;
    }
}

std::vector<std::int64_t> match_paths(const std::vector<double>& times,
                                      const std::vector<double>& delays,
                                      const std::vector<double>& dopplers_hz, double carrier_hz)
{
    check_length("dopplers_hz", dopplers_hz.size(), delays.size(), "as that of delays");
    sightings seen(times, delays, dopplers_hz, limits::matched_paths);
    seen.join_nearest(check_carrier(carrier_hz));
    std::vector<std::int64_t> ids(delays.size(), -1);
    std::int64_t unused = 0;
    for (const sighting& one : seen.all) {
        if (ids[one.entry] < 0)
            ids[one.entry] = unused++;
        if (one.next >= 0)
            ids[seen.all[one.next].entry] = ids[one.entry];
    }
    return ids;
}

} // namespace gr::cudsp::dsp
