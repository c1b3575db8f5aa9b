// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/block_extension.h"
#include "blocks/base/ports.h"
#include "dsp/spectral/spectrometer/spectrometer.h"
#include "transport/buffers/ring_buffer.h"

namespace gr::cudsp
{
namespace
{

struct spectrometer_calls final : block_extension {
    using block_extension::block_extension;

    // The scheduler bounds a call by its outputs, which here may be few or none. Taking only
    // half of the input's buffer lets its writer fill the other half meanwhile.
    item_counts limit(item_counts most) override
    {
        if (const gr::block_detail_sptr detail = d_block.detail())
            most.ninput_items = std::min(
                most.ninput_items, transport::capacity_of(*detail->input(0)->buffer()) / 2);
        return most;
    }

    void handle_tags(item_counts) override
    {
        if (static_cast<dsp::operations::spectrometer&>(d_operation).find_last_call())
            add_tag(0, pmt::mp("last_spectrum"), pmt::PMT_T);
    }

    void stop() override
    {
        const gr::block_detail_sptr detail = d_block.detail();
        if (detail && detail->input(0)->done() && d_block.nitems_read(0) > 0 &&
            d_block.nitems_written(0) == 0)
            gr::logger(d_block.alias())
                .warn("gave no spectrum, because the input ended after {:d} samples; lower "
                      "averages, or call flush_at_end()",
                      d_block.nitems_read(0));
    }
};

/// stream_to_streams gives each input a copy of every tag. One is enough.
struct one_copy_of_tags final : block_extension {
    explicit one_copy_of_tags(const parts& of) : block_extension(of)
    {
        d_block.set_tag_propagation_policy(gr::block::TPP_CUSTOM);
    }

    void handle_tags(item_counts next) override
    {
        if (d_block.tag_propagation_policy() != gr::block::TPP_CUSTOM)
            return;
        std::multimap<std::uint64_t, tag_t> passed;
        const auto is_copy = [&](const tag_t& tag) {
            const auto [first, end] = passed.equal_range(tag.offset);
            return std::any_of(first, end, [&](const auto& one) { return one.second == tag; });
        };
        for (int port = 0; port < d_block.detail()->ninputs(); port++) {
            std::vector<tag_t> tags = tags_on(d_block, port, next.ninput_items);
            tags.erase(std::remove_if(tags.begin(), tags.end(), is_copy), tags.end());
            for (const tag_t& tag : tags)
                d_block.detail()->add_item_tag(0, passed.emplace(tag.offset, tag)->second);
        }
    }
};

const extend_with<spectrometer_calls> spectrometer_calls_added("spectrometer");
const extend_with<one_copy_of_tags> one_copy_of_tags_added("pfb_decimator_ccf");

} // namespace
} // namespace gr::cudsp
