// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/polyphase_filter.h>
#include <gr-cudsp/pfb_decimator_ccf.h>

#include "blocks/filter/batched.h"
#include "blocks/spectral/branch_rows.h"
#include "dsp/filter/designs.h"
#include "dsp/spectral/banks/channel_ports.h"

namespace gr::cudsp
{
namespace
{

/// A channel's mixer turns a whole number of times between outputs, so moved taps are enough.
template <class Interface>
class one_channel_block final : public batched<Interface>
{
    static constexpr bool has_many_inputs = std::is_same_v<Interface, pfb_decimator_ccf>;

public:
    static typename Interface::sptr create(std::int64_t decim, const std::vector<float>& taps,
                                           std::int64_t channel, const std::string& device)
    {
        dsp::check_count("decim", decim, 1,
                         has_many_inputs ? dsp::limits::ports : dsp::limits::rate_change);
        return make_on(device, [&](const dsp::device& where) {
            return gnuradio::make_block_sptr<one_channel_block>(where, decim, taps, channel);
        });
    }

    one_channel_block(const dsp::device& where, std::int64_t decim,
                      const std::vector<float>& taps, std::int64_t channel)
        : batched<Interface>("pfb_decimator_ccf",
                             ports(has_many_inputs ? decim : 1, sizeof(gr_complex)),
                             ports(1, sizeof(gr_complex)), where),
          d_decimation(decim), d_filter(where, 1, decim, {1}, 0, dsp::filter_method::quickest),
          d_inputs(where, has_many_inputs ? decim : 0)
    {
        if constexpr (has_many_inputs)
            this->set_tag_propagation_policy(gr::block::TPP_CUSTOM);
        else
            this->set_relative_rate(1, decim);
        tune(taps, channel);
        reset();
    }

    void set_taps(const std::vector<float>& taps) override
    {
        this->locked([&] { tune(taps, d_channel); });
    }

    void set_channel(std::int64_t channel) override
    {
        this->locked([&] { tune(d_taps, channel); });
    }

    std::vector<std::vector<float>> taps() const override
    {
        return this->locked([&] { return branch_rows(d_taps, d_decimation); });
    }

    void process(const call& piece) override
    {
        const void* input = has_many_inputs
                                ? d_inputs.join(piece.inputs, piece.ninput_items, piece.stream)
                                : piece.inputs[0];
        d_filter.process(static_cast<const gr_complex*>(input),
                         piece.noutput_items * d_decimation, piece.out<gr_complex>(),
                         piece.stream);
    }

private:
    void tune(const std::vector<float>& taps, std::int64_t channel)
    {
        dsp::check_count("channel", channel, 0, d_decimation - 1);
        d_filter.set_taps(dsp::moved_taps(taps, dsp::to_angle(channel, d_decimation)),
                          this->stream());
        d_taps = taps;
        d_channel = channel;
    }

    void reset() override { d_filter.reset(d_decimation - 1, this->stream()); }
    std::size_t batch_items() const override { return d_filter.batch(); }

    // stream_to_streams gives each input a copy of every tag. One is enough.
    void handle_tags(item_counts next) override
    {
        if (this->tag_propagation_policy() != gr::block::TPP_CUSTOM)
            return;
        std::multimap<std::uint64_t, tag_t> passed;
        std::vector<tag_t> tags;
        for (int port = 0; port < this->detail()->ninputs(); port++) {
            this->get_tags_in_window(tags, port, 0, next.ninput_items);
            const auto is_copy = [&](const tag_t& tag) {
                const auto [first, end] = passed.equal_range(tag.offset);
                return std::any_of(first, end,
                                   [&](const auto& one) { return one.second == tag; });
            };
            tags.erase(std::remove_if(tags.begin(), tags.end(), is_copy), tags.end());
            for (const tag_t& tag : tags)
                this->add_item_tag(0, passed.emplace(tag.offset, tag)->second);
        }
    }

    std::int64_t d_decimation, d_channel = 0;
    std::vector<float> d_taps;
    dsp::polyphase_filter<gr_complex, gr_complex> d_filter;
    dsp::port_joiner d_inputs;
};

} // namespace

auto pfb_decimator_ccf::make(std::int64_t decim, const std::vector<float>& taps,
                             std::int64_t channel, bool, bool, const std::string& device)
    -> sptr
{
    return one_channel_block<pfb_decimator_ccf>::create(decim, taps, channel, device);
}

auto pfb::decimator_ccf::make(std::int64_t decim, const std::vector<float>& taps,
                              std::int64_t channel, const std::string& device) -> sptr
{
    return one_channel_block<decimator_ccf>::create(decim, taps, channel, device);
}

} // namespace gr::cudsp
