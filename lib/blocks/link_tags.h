// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/channel_link.h>

#include <gnuradio/block.h>

namespace gr::cudsp
{

/// Moves tags through a channel's links. GNU Radio's own policies would copy every input's
/// tags to every output, and have one delay for them all.
class link_tags
{
public:
    link_tags(const std::vector<dsp::channel_link>& links, bool combine, std::int64_t latency);

    /// Call before the block consumes its next `items`.
    void forward(gr::block& block, std::size_t items) const;

private:
    struct route {
        int input;
        std::uint64_t delay;
    };
    struct receiver {
        int first_output, antennas;
        std::vector<route> routes;
    };

    std::vector<receiver> d_receivers;
};

} // namespace gr::cudsp
