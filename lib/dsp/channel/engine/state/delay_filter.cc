// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/state/delay_filter.h"

namespace gr::cudsp::dsp
{

void design_delay_filter(double fraction, float* filter)
{
    constexpr double beta = 5.5; // the worst error is then -52.7 dB
    for (int k = 0; k < delay_filter_taps; k++) {
        const double time = k - delay_filter_latency - fraction;
        const double edge = 2 * time / delay_filter_taps;
        const double window = std::cyl_bessel_i(0.0, beta * std::sqrt(1 - edge * edge)) /
                              std::cyl_bessel_i(0.0, beta);
        filter[k] = time == std::round(time) ? time == 0
                                             : window * std::sin(M_PI * time) / (M_PI * time);
    }
}

const std::vector<filter_row>& delay_filter_rows()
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

} // namespace gr::cudsp::dsp
