// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/burst_tagger.h>
#include <gr-cudsp/tag_gate.h>

#include "blocks/plumbing/pass_block.h"
#include "dsp/detection/edges/edge_finder.h"

namespace gr::cudsp
{
namespace
{

class burst_tagger_block final : public pass_block<burst_tagger>
{
public:
    burst_tagger_block(int bytes, const std::string& device)
        : pass_block("burst_tagger", gr::io_signature::makev(2, 2, {bytes, sizeof(short)}),
                     ports(1, bytes), choose_device(device))
    {
        keep_own_thread(); // which waits for the edges
    }

    void set_true_tag(const std::string& key, bool value) override
    {
        locked([&] { d_start = {pmt::mp(key), pmt::from_bool(value)}; });
    }

    void set_false_tag(const std::string& key, bool value) override
    {
        locked([&] { d_end = {pmt::mp(key), pmt::from_bool(value)}; });
    }

    void process(const call& piece) override
    {
        pass_block::process(piece);
        for (const std::size_t edge :
             d_edges.find({piece.in<std::int16_t>(1), piece.noutput_items, 1}, d_is_in_burst,
                          queue_of(*this, piece))) {
            d_is_in_burst = !d_is_in_burst;
            const auto& [key, value] = d_is_in_burst ? d_start : d_end;
            add_item_tag(0, nitems_written(0) + edge, key, value, d_source);
        }
    }

private:
    std::pair<pmt::pmt_t, pmt::pmt_t> d_start{pmt::mp("burst"), pmt::PMT_T},
        d_end{pmt::mp("burst"), pmt::PMT_F};
    const pmt::pmt_t d_source = pmt::mp(name() + std::to_string(unique_id()));
    dsp::edge_finder d_edges;
    bool d_is_in_burst = false;
};

class tag_gate_block final : public pass_block<tag_gate>
{
public:
    tag_gate_block(std::size_t bytes, bool propagate_tags, const std::string& device)
        : pass_block("tag_gate", ports(1, bytes), ports(1, bytes), choose_device(device)),
          d_is_open(propagate_tags)
    {
        set_tag_propagation_policy(TPP_CUSTOM);
    }

    void set_propagation(bool propagate_tags) override
    {
        locked([&] { d_is_open = propagate_tags; });
    }

    void set_single_key(const std::string& single_key) override
    {
        locked([&] { d_key = single_key; });
    }

    std::string single_key() const override
    {
        return locked([&] { return d_key; });
    }

private:
    void handle_tags(item_counts next) override
    {
        if (tag_propagation_policy() != TPP_CUSTOM || (!d_is_open && d_key.empty()))
            return;
        const pmt::pmt_t stopped = pmt::mp(d_key);
        for (const tag_t& tag : tags_on(*this, 0, next.ninput_items))
            if (d_is_open || !pmt::equal(tag.key, stopped))
                add_item_tag(0, tag);
    }

    bool d_is_open;
    std::string d_key;
};

} // namespace

burst_tagger::sptr burst_tagger::make(std::int64_t itemsize, const std::string& device)
{
    return gnuradio::make_block_sptr<burst_tagger_block>(item_bytes(itemsize), device);
}

tag_gate::sptr tag_gate::make(std::int64_t item_size, bool propagate_tags,
                              const std::string& device)
{
    return gnuradio::make_block_sptr<tag_gate_block>(item_bytes(item_size, "item_size"),
                                                     propagate_tags, device);
}

} // namespace gr::cudsp
