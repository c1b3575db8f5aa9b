// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/moving_link.h>

#include <tuple>

namespace gr::cudsp::dsp
{

/// A path in one snapshot. A track is the chain of such points that one path leaves.
struct track_point {
    std::size_t entry; ///< its place in the record's [snapshot][column]
    double delay, doppler_hz;
    int next = -1; ///< the same path in the next snapshot
};

/// The filled entries of a record, by snapshot, and which of them are one path.
class path_tracks
{
public:
    /// Checks the lists. The gains and the Dopplers may be empty. `record` must outlive this.
    path_tracks(const path_record& record, std::int64_t most_at_once);

    std::vector<track_point> all;

    std::int64_t snapshots() const { return std::int64_t(d_times.size()); }
    double step_after(std::int64_t snapshot) const
    {
        return d_times[snapshot + 1] - d_times[snapshot];
    }

    /// Where a snapshot starts in `all`. Those outside the record are empty.
    int first_of(std::int64_t snapshot) const;

    /// Joins them by the best that the record has: its ids, its Dopplers, or its delays. Then
    /// derives the Dopplers, if it has none.
    void track_paths();

    /// Joins the free pair whose delays and Dopplers agree best, again and again.
    void join_nearest(double carrier_hz);

    /// A pair's miss, its earlier track point and its later one.
    using candidate = std::tuple<double, int, int>;

    /// Joins a snapshot to the next: the free pair that misses least, again and again.
    void join_best(std::int64_t snapshot, std::vector<candidate> candidates);

    /// Makes each path of a lone snapshot its own sequel.
    void stand_still();

    /// A number for each path, as [snapshot][column]; -1 where a column is empty.
    std::vector<std::int64_t> ids() const;

    /// From a track point to its next: the slope of the delay, or NaN if the path ends, and the
    /// turns of the phase.
    double slope_after(const track_point& one) const;
    double turns_after(const track_point& one, double carrier_hz) const;

    /// Whether the earliest path of every snapshot has a delay of 0.
    bool starts_at_no_delay() const;

    /// As "gains[3][1]".
    std::string name(const char* list, const track_point& one) const;
    double finite(const char* list, const std::vector<double>& values,
                  const track_point& one) const;

private:
    /// By column if the record has no ids. Also sorts each snapshot by id, so that the order of
    /// its columns has no effect.
    void join_by_id();

    /// These two mend what join_by_id() has joined.
    void join_by_doppler(double carrier_hz);
    void join_by_delay();

    void derive_dopplers(double carrier_hz);

    /// In turns, between the change of the delay and what the Dopplers foretell.
    double miss(const track_point& from, const track_point& to, double carrier_hz) const;
    double time_of(const track_point& one) const { return d_times[one.entry / d_columns]; }

    const path_record& d_record;
    const std::vector<double>& d_times;
    std::size_t d_columns;
    std::vector<int> d_starts;
};

[[noreturn]] void reject_relative_delays();

/// Compares the phases of `gains`, which are [track point][antenna pair], with the turns that
/// the delays or the Dopplers foretell. Gains that lack those turns get them. Throws if the
/// gains turn in some other way, since a path would then dip between its snapshots.
void align_phases(const path_record& record, const path_tracks& tracks,
                  std::vector<std::complex<float>>& gains);

} // namespace gr::cudsp::dsp
