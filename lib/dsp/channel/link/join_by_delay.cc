// SPDX-License-Identifier: GPL-3.0-or-later
// Which entries are one path, when only their delays can tell. A column is believed where it
// moves as a path does. Elsewhere paths are joined to the nearest delay that they could reach.
#include "dsp/channel/link/path_tracks.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace gr::cudsp::dsp
{
namespace
{

/// The slope of the delay from a track point to its next, and its path's slopes just before and
/// after. Each is NaN where the path has no such step.
struct path_step {
    double slope = NAN, before = NAN, after = NAN;

    bool exists() const { return !std::isnan(slope); }
    bool has_neighbour() const { return !std::isnan(before) || !std::isnan(after); }
    double speed() const { return std::abs(slope); }

    /// Of its two neighbours, those whose slope differs by no more than `most`.
    int within(double most) const
    {
        return (std::abs(slope - before) <= most) + (std::abs(slope - after) <= most);
    }
    int agreeing(double share) const { return within(share * speed()); }

    bool strays(double most) const
    {
        return std::abs(slope - before) > most || std::abs(slope - after) > most;
    }

    /// Whether it may belong to a path that speeds up or slows down, and is no lone spike.
    bool is_gradual() const
    {
        const double least = std::isnan(before + after) ? 0.25 : 0.8;
        const auto is_alike = [&](double ratio) { return ratio >= least && ratio <= 4; };
        return is_alike(before / slope) || is_alike(after / slope);
    }
};

/// One for each track point.
std::vector<path_step> steps_of(const path_tracks& tracks)
{
    std::vector<path_step> steps(tracks.all.size());
    for (std::size_t i = 0; i < steps.size(); i++) {
        if (const int next = tracks.all[i].next; next >= 0) {
            steps[i].slope = steps[next].before = tracks.slope_after(tracks.all[i]);
            steps[i].after = tracks.slope_after(tracks.all[next]);
        }
    }
    return steps;
}

/// The speed that no path exceeds. Steps that were joined by chance seldom agree as closely
/// as those of the fastest paths, which run straight to or from the antenna.
double speed_limit(const std::vector<path_step>& steps, std::int64_t snapshots)
{
    std::vector<double> speeds;
    for (const path_step& step : steps) {
        const bool goes_on = std::abs(step.before) > 0 || std::abs(step.after) > 0;
        if (step.speed() > 0 && (goes_on || snapshots == 2))
            speeds.push_back(step.speed());
    }
    if (speeds.empty())
        return 0;
    const auto middle = speeds.begin() + std::ptrdiff_t(speeds.size() / 2);
    std::nth_element(speeds.begin(), middle, speeds.end());
    const double median = *middle;

    std::size_t straight = 0;
    double fastest = median;
    for (const path_step& step : steps) {
        const double most = std::clamp(step.speed(), median, 2 * median) / 50;
        if (step.speed() > 0 && step.within(most) >= (snapshots > 3 ? 2 : 1)) {
            straight++;
            fastest = std::max(fastest, step.speed());
        }
    }
    // With few straight paths the delays may be noise, of which 8 medians are 5 deviations.
    return 50 * straight > speeds.size() ? 1.1 * fastest : 8 * median;
}

/// A snapshot's track points by rising delay.
class delay_index
{
public:
    delay_index(const path_tracks& tracks, std::int64_t snapshot)
    {
        for (int i = tracks.first_of(snapshot); i < tracks.first_of(snapshot + 1); i++)
            d_sorted.emplace_back(tracks.all[i].delay, i);
        std::sort(d_sorted.begin(), d_sorted.end());
    }

    /// Calls visit(delay, point) for so many on each side of `delay`.
    template <class Visit>
    void around(double delay, std::ptrdiff_t each_side, const Visit& visit) const
    {
        const auto at = std::lower_bound(d_sorted.begin(), d_sorted.end(), std::pair(delay, 0));
        const auto end = at + std::min(each_side, d_sorted.end() - at);
        for (auto one = at - std::min(each_side, at - d_sorted.begin()); one != end; ++one)
            visit(one->first, one->second);
    }

private:
    std::vector<std::pair<double, int>> d_sorted;
};

/// Joins a snapshot's free track points, each to the one nearest to where its path is heading.
/// `arrivals` are the steps that led to each track point.
void join_free(path_tracks& tracks, std::int64_t snapshot, double most_speed,
               const std::vector<path_step>& arrivals)
{
    // So few are tried, to keep the time in proportion to the paths.
    constexpr int tried = 4;
    const delay_index next(tracks, snapshot + 1), after_next(tracks, snapshot + 2);
    const double length = tracks.step_after(snapshot),
                 next_length =
                     snapshot + 2 < tracks.snapshots() ? tracks.step_after(snapshot + 1) : 0;
    std::vector<path_tracks::candidate> candidates;
    for (int from = tracks.first_of(snapshot); from < tracks.first_of(snapshot + 1); from++) {
        const double start = tracks.all[from].delay;
        const auto offer = [&](double miss, double delay, int to) {
            if (std::abs(delay - start) <= most_speed * length)
                candidates.emplace_back(miss, from, to);
        };
        if (arrivals[from].exists()) {
            const double guess = start + arrivals[from].slope * length;
            next.around(guess, tried, [&](double delay, int to) {
                offer(std::abs(delay - guess), delay, to);
            });
        }
        if (arrivals[from].agreeing(0.2))
            continue;
        // With no heading yet, a short step is likely, and more so if it goes straight on.
        next.around(start, tried, [&](double delay, int to) {
            const double rise = delay - start, onward = delay + rise * next_length / length;
            double miss = std::abs(rise);
            after_next.around(onward, 1, [&](double later, int) {
                miss = std::min(miss, std::abs(later - onward) + std::abs(rise) / 20);
            });
            offer(miss, delay, to);
        });
    }
    tracks.join_best(snapshot, std::move(candidates));
}

/// Calls join_free() for the snapshots that are marked.
void join_snapshots(path_tracks& tracks, const std::vector<bool>& is_marked, double most_speed)
{
    std::vector<path_step> arrivals(tracks.all.size());
    for (std::int64_t snapshot = 0; snapshot + 1 < tracks.snapshots(); snapshot++) {
        if (is_marked[snapshot])
            join_free(tracks, snapshot, most_speed, arrivals);
        for (int from = tracks.first_of(snapshot); from < tracks.first_of(snapshot + 1); from++)
            if (const track_point& one = tracks.all[from]; one.next >= 0)
                arrivals[one.next] = {tracks.slope_after(one), arrivals[from].slope};
    }
}

/// Throws if the columns jump about, and the nearest delays make no steady paths either.
void check_match(const std::vector<path_step>& by_column,
                 const std::vector<path_step>& by_delay)
{
    double column_speeds = 0, nearest_speeds = 0;
    std::size_t judged = 0, steady = 0;
    for (std::size_t i = 0; i < by_column.size(); i++) {
        column_speeds += by_column[i].exists() ? by_column[i].speed() : 0;
        nearest_speeds += by_delay[i].exists() ? by_delay[i].speed() : 0;
        judged += by_delay[i].exists() && by_delay[i].has_neighbour();
        steady += by_delay[i].agreeing(0.2) > 0;
    }
    if (2 * nearest_speeds < column_speeds && 2 * steady < judged)
        throw std::invalid_argument(
            "the paths change columns, and their delays do not tell which is which; give "
            "path_ids, or dopplers_hz and carrier_hz, or snapshots that are closer in time");
}

} // namespace

void path_tracks::join_by_delay()
{
    const std::vector<path_step> by_column = steps_of(*this);
    if (std::all_of(by_column.begin(), by_column.end(), [](const path_step& step) {
            return !step.exists() || step.agreeing(0.02);
        }))
        return;

    path_tracks nearest = *this;
    for (track_point& one : nearest.all)
        one.next = -1;
    join_snapshots(nearest, std::vector<bool>(snapshots(), true), INFINITY);
    const std::vector<path_step> by_delay = steps_of(nearest);
    check_match(by_column, by_delay);
    double limit = speed_limit(by_delay, snapshots());

    // Columns that seldom jump get the benefit of the doubt, and those that never do get more.
    std::size_t steps = 0, corners = 0, too_fast = 0, far_too_fast = 0;
    for (const path_step& step : by_column) {
        steps += step.exists();
        corners += step.strays(limit / 4);
        too_fast += step.speed() > limit && !step.agreeing(0.2);
        far_too_fast += step.speed() > 4 * limit;
    }
    if (corners == 0 && far_too_fast == 0)
        return;
    const bool is_orderly = far_too_fast == 0 || too_fast <= 1 + steps / 4;
    limit *= far_too_fast == 0 ? 4 : 1;

    std::vector<bool> is_doubted(snapshots(), !is_orderly);
    for (std::size_t i = 0; i < all.size(); i++) {
        const path_step& step = by_column[i];
        const auto snapshot = std::int64_t(all[i].entry / d_columns);
        const bool is_nearest = all[i].next == nearest.all[i].next;
        // Where columns are sorted by delay, two paths that cross swap theirs without a jump.
        const bool is_bettered = by_delay[i].agreeing(0.02) == 2 && step.strays(limit / 100);
        const bool is_steady = step.within(limit / 10) || !step.has_neighbour();
        const bool fits =
            step.speed() <= limit && (is_nearest || (is_orderly && is_steady && !is_bettered));
        // A path may also speed up, or be the only one that moves, first or last.
        const bool is_outermost = snapshot == 0 || snapshot + 2 == snapshots();
        const bool may_be_faster =
            is_orderly && is_nearest && (step.is_gradual() || (is_outermost && limit == 0));
        if (step.exists() && !fits && !may_be_faster) {
            all[i].next = -1;
            is_doubted[snapshot] = true;
        }
    }
    join_snapshots(*this, is_doubted, limit);
}

} // namespace gr::cudsp::dsp
