// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/tables.h"

#include <cmath>

namespace gr::cudsp::dsp
{

/// The Bessel function I0 of sqrt(square). Up to I0(5.5), the terms left out are below 1e-17.
CUDSP_HOST_DEVICE constexpr double bessel_of_root(double square)
{
    double sum = 1;
    for (int k = 18; k; k--)
        sum = 1 + sum * (square * (0.25 / (k * k)));
    return sum;
}

/// Writes the taps that delay by delay_filter_latency and a fraction from 0 to 1.
CUDSP_HOST_DEVICE inline void design_delay_filter(double fraction, float* filter)
{
    constexpr double beta = 5.5; // the worst error is then -52.7 dB
    constexpr double peak = bessel_of_root(beta * beta);
    const double sine = sin(M_PI * fraction);
    for (int k = 0; k < delay_filter_taps; k++) {
        const double time = k - delay_filter_latency - fraction;
        const double edge = 2 * time / delay_filter_taps;
        const double window = bessel_of_root(beta * beta * (1 - edge * edge)) / peak;
        const double signed_sine = (k - delay_filter_latency) % 2 ? sine : -sine;
        filter[k] = time == rint(time) ? time == 0 : window * signed_sine / (M_PI * time);
    }
}

/// Those of evenly spaced fractions, 0 and 1 among them.
inline const std::vector<filter_row>& delay_filter_rows()
{
    static const std::vector<filter_row> rows = [] {
        constexpr int steps = 1 << trajectory_entry::filter_bits;
        std::vector<filter_row> made(steps + 1);
        for (int row = 0; row <= steps; row++)
            design_delay_filter(double(row) / steps, made[row].taps);
        return made;
    }();
    return rows;
}

/// A path's delay, split into the lag of its filter and the fraction that the filter adds.
struct split_delay {
    bool is_whole;
    int lag;
    double fraction;

    CUDSP_HOST_DEVICE split_delay(double samples, int first_lag)
        : is_whole(fabs(samples - rint(samples)) < 1e-6),
          lag(int(is_whole ? rint(samples) : floor(samples)) + first_lag -
              delay_filter_latency),
          fraction(is_whole ? 0 : samples - floor(samples))
    {
    }
};

/// Fills in what the delays decide of a link's path: its filter, its lag and its segment.
CUDSP_HOST_DEVICE inline void place_path(const link_entry& link, const path_description* given,
                                         int number, path_entry& path)
{
    const auto delay_of = [&](int p) {
        return split_delay(given[p].delay * link.trajectory.samples_per_delay, link.first_lag);
    };
    const split_delay delay = delay_of(number);
    path.is_whole = delay.is_whole;
    path.lag = delay.lag;
    design_delay_filter(delay.fraction, path.filter);
    int end = 0;
    while (end <= number) {
        const int last_lag = delay_of(end).lag + segment_span - delay_filter_taps;
        while (end < link.path_count && delay_of(end).lag <= last_lag)
            end++;
    }
    path.segment_end = end;
}

} // namespace gr::cudsp::dsp
