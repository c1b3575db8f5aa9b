// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gr::cudsp::dsp
{

/// A path in one snapshot.
struct sighting {
    std::size_t entry; ///< its place in the record's [snapshot][column]
    double delay, doppler_hz;
    int next = -1; ///< the same path in the next snapshot
};

/// The filled entries of a record, by snapshot, and which of them are one path.
class sightings
{
public:
    /// Checks the lists. The Dopplers may be empty. `times` must outlive this.
    sightings(const std::vector<double>& times, const std::vector<double>& delays,
              const std::vector<double>& dopplers_hz, std::int64_t most_at_once);

    std::vector<sighting> all;

    /// Where a snapshot starts in `all`. Those outside the record are empty.
    int first_of(std::int64_t snapshot) const;

    /// Also sorts each snapshot by id, so that the order of its columns has no effect.
    void join_by(const std::vector<std::int64_t>& path_ids);

    /// Joins the free pair whose delays and Dopplers agree best, again and again.
    void join_nearest(double carrier_hz);

    /// Parts the pairs that join_nearest() would never join.
    void part_misses(double carrier_hz);

    void derive_dopplers(double carrier_hz);

    /// Makes each path of a lone snapshot its own sequel.
    void stand_still();

    /// As "gains[3][1]".
    std::string name(const char* list, const sighting& one) const;
    double finite(const char* list, const std::vector<double>& values,
                  const sighting& one) const;

private:
    /// In turns, between the change of the delay and what the Dopplers foretell.
    double miss(const sighting& from, const sighting& to, double carrier_hz) const;
    double time_of(const sighting& one) const { return d_times[one.entry / d_columns]; }

    const std::vector<double>& d_times;
    std::size_t d_columns;
    std::vector<int> d_starts;
};

} // namespace gr::cudsp::dsp
