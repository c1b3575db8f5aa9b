// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>
#include <gr-cudsp/dsp/memory.h>

#include "support/graph_parts.h"

namespace gr::cudsp::testing
{

/// A gr-cudsp block that copies floats, and calls a hook of the test's before each slice.
class copy_block final : public sync_block
{
public:
    copy_block(const dsp::device& where, bool own_thread)
        : sync_block("copy_block", ports(1, sizeof(float)), ports(1, sizeof(float)), where)
    {
        if (own_thread)
            keep_own_thread();
    }

    /// \param own_thread as a Python block has
    static std::shared_ptr<copy_block> make(const dsp::device& where = dsp::device(),
                                            bool own_thread = false)
    {
        return gnuradio::make_block_sptr<copy_block>(where, own_thread);
    }

    void process(const call& piece) override
    {
        before_slice(piece);
        dsp::copy(where(), piece.outputs[0], piece.inputs[0],
                  piece.noutput_items * sizeof(float), piece.stream);
    }

    using sync_block::stream;

    std::function<void(const call&)> before_slice = [](const call&) {};
};

} // namespace gr::cudsp::testing
