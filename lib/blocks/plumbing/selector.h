// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/memory.h>
#include <gr-cudsp/selector.h>

#include "blocks/base/messages.h"
#include "blocks/base/ports.h"

namespace gr::cudsp
{

class selector_block : public selector
{
public:
    selector_block(std::size_t bytes, std::int64_t input, std::int64_t output,
                   const dsp::device& where)
        : selector("selector", some_ports(bytes), some_ports(bytes), where), d_bytes(bytes)
    {
        set_input_index(input);
        set_output_index(output);
        set_tag_propagation_policy(TPP_CUSTOM);
        listen(*this, "en",
               [this](const auto& message) { set_enabled(truth(value_in(message, "en"))); });
        listen(*this, "iindex", [this](const auto& message) {
            set_input_index(whole_number(value_in(message, "iindex"), "input_index"));
        });
        listen(*this, "oindex", [this](const auto& message) {
            set_output_index(whole_number(value_in(message, "oindex"), "output_index"));
        });
    }

    void set_enabled(bool enable) override { d_enabled = enable; }
    bool enabled() const override { return d_enabled; }
    std::int64_t input_index() const override { return d_route.input; }
    std::int64_t output_index() const override { return d_route.output; }

    void set_input_index(std::int64_t input_index) override
    {
        d_route.input = dsp::check_count("input_index", input_index, 0, d_inputs - 1);
    }

    void set_output_index(std::int64_t output_index) override
    {
        d_route.output = dsp::check_count("output_index", output_index, 0, d_outputs - 1);
    }

    bool check_topology(int ninputs, int noutputs) override
    {
        locked([&] {
            dsp::check_count("the input_index of " + alias(), d_route.input, 0, ninputs - 1);
            dsp::check_count("the output_index of " + alias(), d_route.output, 0, noutputs - 1);
            d_inputs = ninputs;
            d_outputs = noutputs;
            d_owed.assign(ninputs, 0);
        });
        return selector::check_topology(ninputs, noutputs);
    }

    item_counts plan(item_counts most) override
    {
        const item_counts items = selector::plan(most);
        return {items.ninput_items, d_enabled ? items.noutput_items : 0};
    }

    void process(const call& piece) override
    {
        if (piece.noutput_items)
            dsp::copy(where(), piece.outputs[d_route.output], piece.inputs[d_route.input],
                      piece.noutput_items * d_bytes, piece.stream);
    }

private:
    std::optional<route> chosen_route() const override { return d_route; }

    /// What an idle input can drop now.
    std::size_t payable(std::size_t port) const
    {
        if (port == d_route.input)
            return 0;
        return std::min<std::size_t>(d_owed[port],
                                     transport::scheduler::items_waiting(*this, port));
    }

    std::size_t ninput_items_required() override
    {
        for (std::size_t port = 0; port < d_owed.size(); port++)
            if (payable(port))
                return 0;
        return 1;
    }

    void handle_tags(item_counts next) override
    {
        forward_tags(*this, d_route, next.noutput_items, [](auto i) { return i; });
        for (std::size_t port = 0; port < d_owed.size(); port++) {
            d_owed[port] = port == d_route.input ? 0 : d_owed[port] + next.ninput_items;
            const std::size_t paid = payable(port);
            consume(int(port), int(paid));
            d_owed[port] -= paid;
        }
    }

    std::size_t d_bytes;
    route d_route{};
    bool d_enabled = true;
    std::int64_t d_inputs = dsp::limits::ports, d_outputs = dsp::limits::ports;
    std::vector<std::uint64_t> d_owed; ///< items by which each input is behind the chosen one
};

} // namespace gr::cudsp
