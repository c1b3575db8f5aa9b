// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "transport/endpoint.h"

#include <gnuradio/block.h>

namespace gr::cudsp::transport
{

/// Gets a block's samples to the device where it runs, and back to readers that need them.
class port_transport
{
public:
    static std::unique_ptr<port_transport> make(gr::block& block, endpoint& operation,
                                                const dsp::device& where);

    virtual ~port_transport() = default;

    /// From check_topology(), before buffers are allocated.
    virtual void request_buffers(int /*inputs*/, int /*outputs*/) {}
    virtual void start() {}
    virtual void stop() {}

    virtual std::size_t step() const = 0;

    /// The stream on which the operation runs. It is idle between calls.
    virtual dsp::stream_handle stream() const { return nullptr; }

    /// How many of the `offered` output items are best made in one call.
    virtual std::size_t call_size(std::size_t offered) { return offered; }

    /// Makes `items` output items, and returns once every reader can have them.
    virtual void run(std::size_t items, const gr_vector_const_void_star& inputs,
                     const gr_vector_void_star& outputs) = 0;
};

/// The most unread items that this input can ever hold.
std::size_t input_capacity(gr::block& block, int port);

/// The output signature that a block on this device needs in place of `stock`.
gr::io_signature::sptr output_signature_for(const gr::io_signature::sptr& stock,
                                            const dsp::device& where);

} // namespace gr::cudsp::transport
