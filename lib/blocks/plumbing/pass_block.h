// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/memory.h>

#include "blocks/base/ports.h"

namespace gr::cudsp
{

/// A block whose outputs are the bytes of its inputs, or zeros in a call that takes none.
template <class Interface>
class pass_block : public Interface
{
public:
    using Interface::Interface;

    void process(const call& piece) override
    {
        for (std::size_t port = 0; port < piece.noutputs && piece.noutput_items; port++) {
            const std::size_t bytes =
                piece.noutput_items * this->output_signature()->sizeof_stream_item(port);
            if (piece.ninput_items)
                dsp::copy(this->where(), piece.outputs[port], piece.inputs[port], bytes,
                          piece.stream);
            else
                dsp::zero(this->where(), piece.outputs[port], bytes, piece.stream);
        }
    }
};

/// One that has as many outputs as inputs, and in each call copies, drops or inserts items.
/// Tags go with the items that are copied, from every input to every output.
template <class Interface>
class editing_block : public pass_block<Interface>
{
public:
    editing_block(const char* name, const gr::io_signature::sptr& both,
                  const dsp::device& where)
        : pass_block<Interface>(name, both, both, where)
    {
        this->set_tag_propagation_policy(gr::block::TPP_CUSTOM);
    }

    bool check_topology(int ninputs, int noutputs) override
    {
        return ninputs == noutputs && Interface::check_topology(ninputs, noutputs);
    }

private:
    void handle_tags(item_counts next) override
    {
        const std::size_t count = this->detail()->ninputs();
        for (std::size_t input = 0; input < count && next.noutput_items; input++)
            for (std::size_t output = 0; output < count; output++)
                forward_tags(*this, {input, output}, next.ninput_items,
                             [](auto i) { return i; });
    }
};

} // namespace gr::cudsp
