// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "transport/buffers/buffer_plan.h"

#include <gnuradio/block.h>

#include <optional>

namespace gr::cudsp::transport
{

/// Gets large buffers from the scheduler without its settings showing to the user.
///
/// GNU Radio sizes a block's buffers, and those that feed it, from its output multiple. So we
/// raise that while buffers are allocated and put it back before the first call, which leaves
/// no tail behind. The scheduler also overwrites the user's own limits; they are put back too.
class buffer_request
{
public:
    explicit buffer_request(gr::block& block) : d_block(block) {}

    /// From check_topology().
    /// \param share_bytes the block's share of its card's budget
    /// \param keeps_own_thread doubles its buffers: its neighbours' thread takes as long to
    ///     wake as a call takes, so they must be able to work on one half while it has the
    ///     other
    void raise_multiple(int inputs, int outputs, std::size_t share_bytes,
                        bool keeps_own_thread);

    /// From the first start() in the flowgraph.
    void restore();

    /// The block's true output multiple.
    std::size_t step() const;

    /// The most output items in a call.
    /// \param takes_half whether another thread works on the same buffers meanwhile
    std::size_t call_items(bool takes_half) const
    {
        return takes_half ? d_plan.call_items : d_plan.inner_call_items;
    }

    /// The size that a stock block with the user's settings would get for this output.
    std::size_t stock_items(int port) const;

    /// The user's bound on the items in this output's buffer.
    std::size_t most_items(int port) const;

private:
    struct user_settings {
        int multiple = 0;
        std::optional<int> max_noutput_items;
        std::vector<long> min_buffer, max_buffer;
    };

    gr::block& d_block;
    user_settings d_user;
    buffer_plan d_plan{};
    bool d_is_raised = false;
};

} // namespace gr::cudsp::transport
