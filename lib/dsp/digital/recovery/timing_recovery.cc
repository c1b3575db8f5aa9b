// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/digital/recovery/timing_recovery.h"

#include "dsp/filter/windows.h"

#include <numeric>

namespace gr::cudsp::dsp::operations
{
namespace
{

constexpr std::int64_t longest_clock_cell = 1024; // in symbols
constexpr double longest_clock_window = 1 << 22;  // in samples

std::int64_t check_clock_window(std::int64_t window, double sps)
{
    check_range("window times sps", double(window) * sps, 0, longest_clock_window);
    return window;
}

/// With no mean, it takes nothing from the constant part of the band edges' product.
std::vector<cf32> clock_mixer(int length, angle64 sample_turn)
{
    std::vector<cf32> mixer(length);
    for (int i = 0; i < length; i++)
        mixer[i] = conjugate(phasor(i * sample_turn));
    const cf32 mean = std::accumulate(mixer.begin(), mixer.end(), cf32{}) * (1 / float(length));
    for (cf32& one : mixer)
        one = one - mean;
    return mixer;
}

/// A sinc under a Kaiser window, which suits a raised cosine at two samples a symbol.
float delay_tap(int tap, int branch)
{
    constexpr double beta = 5.5;
    constexpr int steps = delay_branch::count;
    const int distance = std::abs((tap - delay_branch::before) * steps - branch);
    const double angle = M_PI * distance / steps;
    return float(
        (distance ? std::sin(angle) / angle : 1) *
        window_weight(window_type::kaiser, beta, distance, delay_branch::taps / 2 * steps));
}

std::vector<delay_branch> delay_branches()
{
    std::vector<delay_branch> all(delay_branch::count);
    for (int branch = 0; branch < delay_branch::count; branch++) {
        for (int i = 0; i < 2 * delay_branch::taps; i++) {
            all[branch].value[i] = delay_tap(i / 2, branch);
            all[branch].rise[i] = delay_tap(i / 2, branch + 1) - all[branch].value[i];
        }
    }
    return all;
}

} // namespace

mark_mover::~mark_mover() = default;

timing_recovery::timing_recovery(const placement& at, double sps, std::int64_t window,
                                 double max_ppm)
    : delayed_operation(at, 1), d_sps(sps), d_sample_turn(to_angle(1, sps)),
      d_grid(check_clock_window(window, sps), 1e-6 * max_ppm, longest_clock_cell),
      d_cell(int(std::lround(d_grid.cell * sps))), d_slope_reach(int(std::lround(sps / 2))),
      d_tracker(where(), d_grid, piece_samples() / d_cell, 1, true),
      d_mixer(where(), clock_mixer(d_cell, d_sample_turn)),
      d_branches(where(), delay_branches()),
      d_runs(where(), piece_samples() / knot_spacing() + 2, 1, true)
{
    // Even on noise, the phase gains at most half a turn on the frequency between two knots.
    const double most_gain = d_grid.group * d_grid.most_frequency + 0.51;
    let_rate_vary(1 / (1 / sps + most_gain / double(knot_spacing())));
    set_reach({d_slope_reach + delay_branch::taps, d_grid.lookahead() * d_cell + d_slope_reach,
               piece_samples()});
}

/// A CPU's piece stays in its cache. A GPU's is long, since the host waits for each.
std::int64_t timing_recovery::piece_samples() const
{
    return where().is_gpu() ? std::min<std::int64_t>(1 << 26, 8000 * knot_spacing()) : 1 << 15;
}

/// There is a symbol wherever the clock, which is linear between knots, passes a whole turn.
symbol_run timing_recovery::run_after(std::int64_t knot) const
{
    const auto clock_at = [&](std::int64_t one) {
        return fixed_turns(__uint128_t(one * knot_spacing()) * d_sample_turn >> 32) +
               d_tracker.phases().at(0, one);
    };
    const fixed_turns start = clock_at(knot), span = clock_at(knot + 1) - start;
    const std::uint32_t to_first = -std::uint32_t(start);
    const double period = double(knot_spacing()) / double(span);
    return {knot * knot_spacing(), std::uint64_t(to_first * period * 0x1p32),
            std::uint64_t(period * 0x1p64), 0,
            std::uint32_t((span + UINT32_MAX - to_first) >> 32)};
}

std::uint32_t timing_recovery::symbols_before(const symbol_run& run,
                                              std::int64_t position) const
{
    if (position >= run.origin + knot_spacing())
        return run.count;
    const std::uint64_t time = std::uint64_t(std::max<std::int64_t>(position - run.origin, 0))
                               << 32;
    return time <= run.time
               ? 0
               : std::min<std::uint64_t>(run.count, ceil_div(time - run.time, run.period));
}

std::size_t timing_recovery::pass(const numbered_samples<cf32>& x, const task_range& positions,
                                  sample_rows<cf32> y, const queue& on)
{
    const std::int64_t first_knot = positions.first / knot_spacing(),
                       last_knot = ceil_div(positions.end, knot_spacing());
    run_tasks(sum_clock_cell{x, d_tracker.cells(), d_mixer.data(), d_cell * d_sample_turn,
                             d_cell, d_slope_reach,
                             float(0.5 / std::sin(M_PI * d_slope_reach / d_sps))},
              d_tracker.cells_for(last_knot), on);
    d_tracker.follow(last_knot, on);
    wait(on.where, on.stream); // also for the last kernel that read the runs

    symbol_run* runs = d_runs.view().items;
    std::uint32_t made = 0, longest = 0;
    for (std::int64_t knot = first_knot; knot < last_knot; knot++) {
        const symbol_run run = run_after(knot);
        const std::uint32_t first = symbols_before(run, positions.first),
                            count = symbols_before(run, positions.end) - first;
        runs[knot - first_knot] = {run.origin, run.time + first * run.period, run.period, made,
                                   count};
        made += count;
        longest = std::max(longest, count);
    }
    place_marks(positions, positions.end == x.end ? made_in_call() + made : 0);
    const std::uint32_t parts = ceil_div(longest, interpolate_symbols::part_symbols);
    run_tasks(interpolate_symbols{x, runs, d_branches.data(), y.first, parts},
              {0, (last_knot - first_knot) * parts}, on);
    return made;
}

/// \param total the call's symbols if the stream ends here, and else 0
void timing_recovery::place_marks(const task_range& positions, std::size_t total)
{
    for (; !d_marks.empty() && d_marks.front().position < positions.end; d_marks.pop_front()) {
        const std::int64_t position = std::max(d_marks.front().position, positions.first);
        const symbol_run& run =
            d_runs.view().items[position / knot_spacing() - positions.first / knot_spacing()];
        const std::size_t symbol = made_in_call() + run.output + symbols_before(run, position);
        d_marks.front().place(total ? std::min(symbol, total - 1) : symbol);
    }
}

void timing_recovery::mark(std::size_t input, std::function<void(std::size_t)> place)
{
    d_marks.push_back({taken() + std::int64_t(input) - d_slope_reach, std::move(place)});
}

void timing_recovery::reset()
{
    delayed_operation::reset();
    d_marks.clear();
}

void timing_recovery::restart() { d_tracker.restart({where(), stream()}); }

} // namespace gr::cudsp::dsp::operations
