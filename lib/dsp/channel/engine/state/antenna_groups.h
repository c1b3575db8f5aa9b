// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/tables.h"

#include <algorithm>

namespace gr::cudsp::dsp
{

/// All of a stream's receive antennas, in the groups that the kernels make at once.
struct antenna_groups {
    std::vector<antenna_group> all;
    int outputs = 0, widest = 0, most_links = 0;
    bool are_paired = true; ///< every receiver has an even number

    /// The next receiver, which hears the next `links` links.
    void add_receiver(int antennas, int links)
    {
        const int receiver = all.empty() ? 0 : all.back().receiver + 1,
                  first_link = all.empty() ? 0 : all.back().first_link + all.back().link_count;
        for (int first = 0; first < antennas; first += antenna_group::most_antennas) {
            const int count = std::min(antenna_group::most_antennas, antennas - first);
            all.push_back({receiver, first_link, links, first, count, outputs});
            outputs += count;
            widest = std::max(widest, count);
        }
        most_links = std::max(most_links, links);
        are_paired = are_paired && all.size() % 2 == 0;
    }
};

} // namespace gr::cudsp::dsp
