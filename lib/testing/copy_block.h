// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "blocks/adapter.h"
#include "device/runtime.h"

#include <gr-cudsp/device_block.h>

#include <gnuradio/sync_block.h>
#include <gnuradio/top_block.h>

namespace gr::cudsp::testing
{

struct sync_device_block : virtual gr::sync_block, device_block {
};

/// A gr-cudsp block that copies floats, and calls a hook of the test's before each slice.
class copy_block final : public sync_adapter<sync_device_block>
{
public:
    explicit copy_block(const dsp::device& where)
        : gr::sync_block("copy_block", ports(1, sizeof(float)), ports(1, sizeof(float))),
          sync_adapter(where)
    {
    }

    static std::shared_ptr<copy_block> make(const dsp::device& where = dsp::device())
    {
        return gnuradio::make_block_sptr<copy_block>(where);
    }

    void process(const transport::slice& piece) override
    {
        before_slice(piece);
        dsp::runtime_of(where()).copy(piece.outputs[0], piece.inputs[0],
                                      piece.output_items * sizeof(float), piece.stream);
    }

    std::function<void(const transport::slice&)> before_slice = [](const transport::slice&) {};
};

inline void connect_chain(const gr::top_block_sptr& top,
                          const std::vector<gr::basic_block_sptr>& chain)
{
    for (std::size_t i = 1; i < chain.size(); i++)
        top->connect(chain[i - 1], 0, chain[i], 0);
}

} // namespace gr::cudsp::testing
