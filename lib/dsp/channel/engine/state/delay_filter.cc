// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/state/delay_filter.h"

namespace gr::cudsp::dsp
{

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
