// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/link/path_tracks.h"

#include <algorithm>
#include <stdexcept>

namespace gr::cudsp::dsp
{
namespace
{

std::complex<double> phasor_of(double turns)
{
    return std::polar(1.0, 2 * M_PI * (turns - std::rint(turns)));
}

/// How gains change from one snapshot to the next. A miss is the mean of 1 - cos(phase error),
/// weighted by power. It is that of the best antenna pair, since an array adds phases too.
struct phase_misses {
    double of_turning = INFINITY, of_standing = INFINITY;
    bool has_steady_sizes; ///< gains that are drawn afresh do not, and may have any phases
    std::size_t joined = 0;

    phase_misses(const path_tracks& tracks, double carrier_hz,
                 const std::vector<std::complex<float>>& gains)
    {
        const std::size_t pairs = gains.size() / tracks.all.size();
        std::vector<double> weights(pairs), turning(pairs), standing(pairs);
        double products = 0, powers = 0;
        for (std::size_t i = 0; i < tracks.all.size(); i++) {
            const track_point& one = tracks.all[i];
            if (one.next < 0)
                continue;
            joined++;
            const std::complex<double> back = phasor_of(-tracks.turns_after(one, carrier_hz));
            for (std::size_t pair = 0; pair < pairs; pair++) {
                const std::complex<double> first = gains[i * pairs + pair],
                                           last = gains[one.next * pairs + pair],
                                           change = last * std::conj(first);
                const double weight = std::sqrt(std::norm(change));
                weights[pair] += weight;
                turning[pair] += weight - (change * back).real();
                standing[pair] += weight - change.real();
                products += weight;
                powers += (std::norm(first) + std::norm(last)) / 2;
            }
        }
        for (std::size_t pair = 0; pair < pairs; pair++) {
            if (weights[pair] > 0) {
                of_turning = std::min(of_turning, turning[pair] / weights[pair]);
                of_standing = std::min(of_standing, standing[pair] / weights[pair]);
            }
        }
        // Independent Rayleigh draws give pi / 4.
        has_steady_sizes = products > 0.9 * powers;
    }

    /// Whether steady paths would dip between their snapshots. Half is a sixth of a turn, and a
    /// few pairs may miss by that much by chance.
    bool would_dip() const { return has_steady_sizes && of_turning > 0.5 && joined > 3; }
};

/// For a record that foretells no turns, since it has neither a carrier nor Dopplers. Throws if
/// its moving paths would dip for lack of them.
void require_close_snapshots(const path_tracks& tracks,
                             const std::vector<std::complex<float>>& gains)
{
    const auto moves = [&](const track_point& one) {
        return std::abs(tracks.slope_after(one)) > 0;
    };
    if (std::any_of(tracks.all.begin(), tracks.all.end(), moves) &&
        phase_misses(tracks, 0, gains).would_dip())
        throw std::invalid_argument(
            "the paths move, and the phases of gains jump from one snapshot to the next, so "
            "the turns in between are unknown; give carrier_hz or dopplers_hz");
}

} // namespace

void align_phases(const path_record& record, const path_tracks& tracks,
                  std::vector<std::complex<float>>& gains)
{
    const double carrier_hz = record.carrier_hz;
    if (carrier_hz == 0 && record.dopplers_hz.empty())
        return require_close_snapshots(tracks, gains);

    std::vector<double> turns(tracks.all.size()); // since each path began
    double most_turns = 0;
    for (std::size_t i = 0; i < tracks.all.size(); i++) {
        if (const track_point& one = tracks.all[i]; one.next >= 0) {
            turns[one.next] = turns[i] + tracks.turns_after(one, carrier_hz);
            most_turns = std::max(most_turns, std::abs(turns[one.next]));
        }
    }
    // Less than this may be the rounding of delays that stand still.
    if (most_turns < 0.05)
        return;

    const phase_misses misses(tracks, carrier_hz, gains);
    constexpr double float_rounding = 1e-8;
    if (misses.of_turning > 10 * misses.of_standing + float_rounding) {
        const std::size_t pairs = gains.size() / tracks.all.size();
        for (std::size_t i = 0; i < tracks.all.size(); i++) {
            const std::complex<float> phasor(
                phasor_of(carrier_hz != 0 ? -carrier_hz * tracks.all[i].delay : turns[i]));
            for (std::size_t pair = 0; pair < pairs; pair++)
                gains[i * pairs + pair] *= phasor;
        }
        return;
    }
    if (carrier_hz == 0 || !misses.has_steady_sizes)
        return;
    // The first arrival's own turns show only as their fraction, so 0.01 of one counts.
    if (misses.of_turning > 0.002 && tracks.starts_at_no_delay())
        reject_relative_delays();
    if (misses.would_dip())
        throw std::invalid_argument(
            "the phases of gains do not follow exp(-j 2 pi carrier_hz delays); check "
            "carrier_hz, the delays' unit and the phases' sign, or leave out carrier_hz and "
            "give dopplers_hz");
}

} // namespace gr::cudsp::dsp
