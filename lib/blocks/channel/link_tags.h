// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/channel.h>

#include <gnuradio/block.h>

#include <set>

namespace gr::cudsp
{

/// Moves tags through a channel's links. GNU Radio's own policies would copy every input's
/// tags to every output, and have one delay for them all.
class link_tags
{
public:
    /// \param fixed_keys of tags that are not delayed
    link_tags(const std::vector<dsp::channel_link>& links, const dsp::channel_options& options,
              std::int64_t latency, double sample_rate,
              const std::vector<std::string>& fixed_keys);

    /// Call before the block consumes its next `items`, the first of which the channel
    /// numbers `first_sample`.
    void forward(gr::block& block, std::size_t items, std::uint64_t first_sample) const;

private:
    struct route {
        int input;
        std::int64_t delay;
        dsp::channel_link link;
    };
    struct receiver {
        int first_output, antennas;
        std::vector<route> routes;
    };

    std::uint64_t delay_of(const route& from, std::uint64_t sample) const;

    double d_sample_rate;
    std::vector<receiver> d_receivers;
    std::set<pmt::pmt_t> d_fixed_keys;
};

} // namespace gr::cudsp
