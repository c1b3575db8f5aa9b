// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/link_tags.h"

#include <gnuradio/block_detail.h>

namespace gr::cudsp
{

link_tags::link_tags(const std::vector<dsp::channel_link>& links, bool combine,
                     std::int64_t latency)
{
    int input = 0, output = 0;
    for (const dsp::channel_link& link : links) {
        if (d_receivers.empty() || !combine) {
            d_receivers.push_back({output, link.num_rx(), {}});
            output += link.num_rx();
        }
        for (int t = 0; t < link.num_tx(); t++)
            d_receivers.back().routes.push_back(
                {input++, std::uint64_t(latency + link.delay())});
    }
}

void link_tags::forward(gr::block& block, std::size_t items) const
{
    gr::block_detail& ports = *block.detail();
    std::vector<gr::tag_t> found;
    for (const receiver& to : d_receivers) {
        std::multimap<std::uint64_t, std::pair<gr::tag_t, const route*>> sent;
        for (const route& from : to.routes) {
            const std::uint64_t first = ports.nitems_read(from.input);
            ports.get_tags_in_range(found, from.input, first, first + items, block.unique_id());
            for (gr::tag_t& tag : found) {
                tag.offset += from.delay;
                const auto [begin, end] = sent.equal_range(tag.offset);
                const bool is_copy = std::any_of(begin, end, [&](const auto& entry) {
                    const auto& [other, way] = entry.second;
                    return way != &from && way->delay == from.delay &&
                           pmt::eq(other.key, tag.key) && pmt::equal(other.value, tag.value);
                });
                if (is_copy)
                    continue;
                sent.insert({tag.offset, {tag, &from}});
                for (int r = 0; r < to.antennas; r++)
                    ports.add_item_tag(to.first_output + r, tag);
            }
        }
    }
}

} // namespace gr::cudsp
