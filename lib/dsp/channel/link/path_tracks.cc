// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/link/path_tracks.h"

#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/channel/link/trajectory.h"

#include <algorithm>
#include <stdexcept>

namespace gr::cudsp::dsp
{
namespace
{

constexpr double widest_miss = 0.5;

/// Programs pad a short snapshot with NaN, with -1, or with zeros for the delay and the gains.
bool is_empty_column(const path_record& record, std::size_t entry)
{
    if (record.delays[entry] != 0)
        return !(record.delays[entry] > 0);
    const std::size_t each = record.gains.size() / record.delays.size();
    const std::complex<float>* const gains = record.gains.data() + entry * each;
    return each && std::all_of(gains, gains + each, [](auto gain) { return gain == 0.0f; });
}

} // namespace

void reject_relative_delays()
{
    throw std::invalid_argument(
        "delays are counted from the first arrival, so they do not explain the phases; give "
        "whole delays, or leave out carrier_hz and give dopplers_hz");
}

path_tracks::path_tracks(const path_record& record, std::int64_t most_at_once)
    : d_record(record), d_times(record.times)
{
    const std::vector<double>&times = record.times, &delays = record.delays,
          &dopplers_hz = record.dopplers_hz;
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
            if (is_empty_column(record, entry))
                continue;
            track_point& one = all.emplace_back(track_point{entry, 0, 0});
            one.delay = finite("delays", delays, one);
            one.doppler_hz = dopplers_hz.empty() ? 0 : finite("dopplers_hz", dopplers_hz, one);
        }
        if (const auto count = std::int64_t(all.size()) - d_starts.back(); count > most_at_once)
            reject("the number of paths in delays at " + to_text(time) + " s",
                   std::to_string(count), "at most " + std::to_string(most_at_once));
        d_starts.push_back(int(all.size()));
    }
}

int path_tracks::first_of(std::int64_t snapshot) const
{
    return d_starts[std::clamp<std::int64_t>(snapshot, 0, std::int64_t(d_times.size()))];
}

std::string path_tracks::name(const char* list, const track_point& one) const
{
    return list + ("[" + std::to_string(one.entry / d_columns) + "][" +
                   std::to_string(one.entry % d_columns) + "]");
}

double path_tracks::finite(const char* list, const std::vector<double>& values,
                           const track_point& one) const
{
    const double value = values[one.entry];
    return std::isfinite(value) ? value : check_finite(name(list, one), value);
}

double path_tracks::slope_after(const track_point& one) const
{
    if (one.next < 0)
        return NAN;
    return (all[one.next].delay - one.delay) / (time_of(all[one.next]) - time_of(one));
}

double path_tracks::turns_after(const track_point& one, double carrier_hz) const
{
    const track_point& next = all[one.next];
    return carrier_hz != 0
               ? carrier_hz * (one.delay - next.delay)
               : (time_of(next) - time_of(one)) * (one.doppler_hz + next.doppler_hz) / 2;
}

bool path_tracks::starts_at_no_delay() const
{
    for (std::int64_t snapshot = 0; snapshot < snapshots(); snapshot++) {
        const auto first = all.begin() + first_of(snapshot),
                   end = all.begin() + first_of(snapshot + 1);
        if (first != end &&
            std::none_of(first, end, [](const track_point& one) { return one.delay == 0; }))
            return false;
    }
    return true;
}

void path_tracks::track_paths()
{
    const double carrier_hz = check_carrier_or_none(d_record.carrier_hz);
    join_by_id();
    if (!d_record.dopplers_hz.empty() && carrier_hz != 0)
        join_by_doppler(carrier_hz);
    else if (d_record.path_ids.empty())
        join_by_delay();
    if (d_record.dopplers_hz.empty() && carrier_hz != 0)
        derive_dopplers(carrier_hz);
}

void path_tracks::join_by_id()
{
    const std::vector<std::int64_t>& path_ids = d_record.path_ids;
    if (!path_ids.empty())
        check_length("path_ids", path_ids.size(), d_times.size() * d_columns,
                     "as that of delays");
    const auto id = [&](const track_point& one) {
        return path_ids.empty() ? std::int64_t(one.entry % d_columns) : path_ids[one.entry];
    };
    for (std::int64_t snapshot = 0; snapshot < snapshots(); snapshot++) {
        const int first = first_of(snapshot), end = first_of(snapshot + 1);
        std::sort(all.begin() + first, all.begin() + end,
                  [&](const track_point& a, const track_point& b) { return id(a) < id(b); });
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

double path_tracks::miss(const track_point& from, const track_point& to,
                         double carrier_hz) const
{
    return carrier_hz * (from.delay - to.delay) -
           (time_of(to) - time_of(from)) * (from.doppler_hz + to.doppler_hz) / 2;
}

void path_tracks::join_best(std::int64_t snapshot, std::vector<candidate> candidates)
{
    const int first_later = first_of(snapshot + 1);
    std::vector<bool> is_taken(first_of(snapshot + 2) - first_later);
    for (int from = first_of(snapshot); from < first_later; from++)
        if (all[from].next >= 0)
            is_taken[all[from].next - first_later] = true;
    std::sort(candidates.begin(), candidates.end());
    for (const auto& [size, from, to] : candidates) {
        if (all[from].next < 0 && !is_taken[to - first_later]) {
            all[from].next = to;
            is_taken[to - first_later] = true;
        }
    }
}

void path_tracks::join_nearest(double carrier_hz)
{
    for (std::int64_t snapshot = 0; snapshot + 1 < snapshots(); snapshot++) {
        // A miss is the difference of a term for each side, so near pairs are found by sorting.
        const double half = step_after(snapshot) / 2;
        std::vector<std::pair<double, int>> later;
        for (int to = first_of(snapshot + 1); to < first_of(snapshot + 2); to++)
            later.emplace_back(carrier_hz * all[to].delay + half * all[to].doppler_hz, to);
        std::sort(later.begin(), later.end());
        std::vector<candidate> candidates;
        for (int from = first_of(snapshot); from < first_of(snapshot + 1); from++) {
            if (all[from].next >= 0)
                continue;
            const double term = carrier_hz * all[from].delay - half * all[from].doppler_hz;
            for (auto to = std::lower_bound(later.begin(), later.end(), std::pair(term - 1, 0));
                 to != later.end() && to->first <= term + 1; ++to) {
                const double turns = std::abs(miss(all[from], all[to->second], carrier_hz));
                if (turns <= widest_miss)
                    candidates.emplace_back(turns, from, to->second);
            }
        }
        join_best(snapshot, std::move(candidates));
    }
}

void path_tracks::join_by_doppler(double carrier_hz)
{
    if (snapshots() > 1 && starts_at_no_delay())
        for (const track_point& one : all)
            if (one.delay == 0 && std::abs(one.doppler_hz) * step_after(0) > widest_miss)
                reject_relative_delays();

    // Coarse snapshots miss by a small share of their turns, and a wrong record by most.
    std::vector<const track_point*> far_off;
    std::size_t pairs = 0;
    for (track_point& one : all) {
        if (one.next < 0)
            continue;
        pairs++;
        const double turns = std::abs(miss(one, all[one.next], carrier_hz));
        if (turns <= widest_miss)
            continue;
        if (turns > std::abs(turns_after(one, carrier_hz)) / 10)
            far_off.push_back(&one);
        one.next = -1;
    }
    if (d_record.path_ids.empty())
        join_nearest(carrier_hz);
    const std::size_t lost = std::count_if(
        far_off.begin(), far_off.end(), [](const track_point* one) { return one->next < 0; });
    if (lost > 3 && 4 * lost > 3 * pairs)
        throw std::invalid_argument(
            "dopplers_hz disagree with the change of delays at carrier_hz; check their sign "
            "(a path that shortens has a positive Doppler) and units, or leave out one of "
            "them");
}

void path_tracks::derive_dopplers(double carrier_hz)
{
    std::vector<bool> is_done(all.size());
    for (int first = 0; first < int(all.size()); first++) {
        if (is_done[first])
            continue;
        std::vector<double> times, delays;
        for (int i = first; i >= 0; i = all[i].next) {
            times.push_back(time_of(all[i]));
            delays.push_back(all[i].delay);
        }
        int i = first;
        for (const double slope : delay_slopes(times, delays)) {
            all[i].doppler_hz = -carrier_hz * slope;
            is_done[i] = true;
            i = all[i].next;
        }
    }
}

void path_tracks::stand_still()
{
    for (std::size_t i = 0; i < all.size(); i++) {
        all[i].next = int(i);
        all[i].doppler_hz = 0;
    }
}

std::vector<std::int64_t> path_tracks::ids() const
{
    std::vector<std::int64_t> found(d_record.delays.size(), -1);
    std::int64_t unused = 0;
    for (const track_point& one : all) {
        if (found[one.entry] < 0)
            found[one.entry] = unused++;
        if (one.next >= 0)
            found[all[one.next].entry] = found[one.entry];
    }
    return found;
}

std::vector<std::int64_t> match_paths(const std::vector<double>& times,
                                      const std::vector<double>& delays,
                                      const std::vector<double>& dopplers_hz, double carrier_hz)
{
    check_length("dopplers_hz", dopplers_hz.size(), delays.size(), "as that of delays");
    const path_record record{times, delays, {}, dopplers_hz};
    path_tracks tracks(record, limits::matched_paths);
    tracks.join_nearest(check_carrier(carrier_hz));
    return tracks.ids();
}

path_record with_ids_and_dopplers(path_record record)
{
    path_tracks tracks(record, limits::channel_tap_values);
    tracks.track_paths();
    record.path_ids = tracks.ids();
    record.dopplers_hz.resize(record.delays.size());
    for (const track_point& one : tracks.all)
        record.dopplers_hz[one.entry] = one.doppler_hz;
    return record;
}

} // namespace gr::cudsp::dsp
