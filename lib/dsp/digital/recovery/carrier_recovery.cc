// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/digital/recovery/carrier_recovery.h"

#include "dsp/digital/recovery/carrier_tasks.h"

namespace gr::cudsp::dsp::operations
{
namespace
{

int check_order(std::int64_t order)
{
    if (order != 2 && order != 4 && order != 8)
        reject("order", std::to_string(order), "2, 4 or 8");
    return int(order);
}

/// The tone is at `order` times the offset, and must stay clear of half the symbol rate.
tone_grid carrier_grid(int order, std::int64_t window, double max_offset)
{
    return {window, order * check_range("max_offset", max_offset, 0, 0.4 / order),
            sum_carrier_cell<2>::longest_cell};
}

template <int Order>
void sum_cells(const numbered_samples<cf32>& x, ring_view<cf32> cells, int length,
               const task_range& range, const queue& on)
{
    run_tasks(sum_carrier_cell<Order>{x, cells, length}, range, on);
}

} // namespace

carrier_recovery::carrier_recovery(const placement& at, std::int64_t order, std::int64_t window,
                                   double max_offset)
    : delayed_operation(at, 1), d_order(check_order(order)),
      d_grid(carrier_grid(d_order, window, max_offset)),
      d_tracker(where(), d_grid, piece_symbols() / d_grid.cell, hold_streams(), false)
{
    d_layout.places_tags = true;
    set_reach({0, d_grid.lookahead() * d_grid.cell, piece_symbols()});
}

/// A CPU's piece stays in its cache. Both are a little short of a power of two, as rings are.
std::int64_t carrier_recovery::piece_symbols() const
{
    const std::int64_t all =
        where().is_gpu() ? std::min(d_grid.group, 16) * d_grid.cell * (15 << 13) : 3 << 12;
    return std::max<std::int64_t>(all / std::int64_t(streams()), 1 << 11);
}

std::size_t carrier_recovery::pass(const numbered_samples<cf32>& x, const task_range& positions,
                                   sample_rows<cf32> y, const queue& on)
{
    const std::int64_t spacing = std::int64_t{d_grid.group} * d_grid.cell;
    const std::int64_t first_knot = positions.first / spacing,
                       last_knot = ceil_div(positions.end, spacing);
    const auto sum = d_order == 2 ? sum_cells<2> : d_order == 4 ? sum_cells<4> : sum_cells<8>;
    sum(x, d_tracker.cells(), d_grid.cell, d_tracker.cells_for(last_knot), on);
    d_tracker.follow(last_knot, on);

    const std::int64_t first = positions.first % spacing,
                       count = positions.end - positions.first;
    run_tasks(remove_carrier{x, d_tracker.phases(), y, first_knot, first, divisor(spacing),
                             __builtin_ctz(d_order), 1 / float(spacing * d_order)},
              {first, first + count, streams()}, on);
    d_last_symbol = positions.end - 1;
    return count;
}

double carrier_recovery::phase() const
{
    if (d_last_symbol < 0)
        return 0;
    const std::int64_t spacing = std::int64_t{d_grid.group} * d_grid.cell;
    fixed_turns ends[2] = {};
    for (const int side : {0, 1})
        copy(where(), &ends[side], &d_tracker.phases().at(0, d_last_symbol / spacing + side),
             sizeof(fixed_turns), stream());
    wait(where(), stream());
    const double way = (double(d_last_symbol % spacing) + 0.5) / double(spacing);
    const auto rise = std::int64_t(way * double(std::int64_t(ends[1] - ends[0])));
    return to_radians((ends[0] + rise) / d_order << 32);
}

void carrier_recovery::restart()
{
    d_tracker.restart({where(), stream()});
    d_last_symbol = -1;
}

} // namespace gr::cudsp::dsp::operations
