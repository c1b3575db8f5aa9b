// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "transport/call_pacer.h"
#include "transport/endpoint.h"

#include <gnuradio/block.h>

#include <atomic>

namespace gr::cudsp::transport
{

/// Counted since the last start. Any thread may read them at any time.
struct traffic {
    std::atomic<std::uint64_t> calls{0}, input_items{0}, output_items{0};
    std::atomic<std::uint64_t> uploaded_bytes{0}, downloaded_bytes{0}, busy_nanoseconds{0};
};

/// Gets a block's samples to the device where it runs, and back to readers that need them.
class port_transport
{
public:
    static std::unique_ptr<port_transport> make(gr::block& block, endpoint& operation,
                                                const dsp::device& where);

    /// Null for a block that is not ours.
    static port_transport* of(const gr::block& block);

    virtual ~port_transport();

    const dsp::device& where() const { return d_device; }
    const traffic& counted() const { return d_traffic; }
    std::size_t lookahead() const { return d_operation.lookahead(); }

    /// From check_topology(), before buffers are allocated.
    void request_buffers(int inputs, int outputs);

    /// The first of a flowgraph's blocks to start prepares it for them all.
    void start();

    /// Returns when none of the block's work is queued, and throws if some of it failed.
    virtual void stop() {}

    /// The stream on which the operation runs. Other blocks may share it.
    virtual dsp::stream_handle stream() const { return nullptr; }

    /// How many of the `offered` output items are best made in one call.
    virtual std::size_t call_size(std::size_t offered);

    /// From the block's thread, when it is about to sleep for want of input or of room.
    virtual void linger(const bool& /*news*/) {}

    /// A setter may have made items dearer.
    virtual void expect_other_pace() {}

    /// Makes the items. When it returns they may be consumed and produced, though on a GPU the
    /// work may still be queued. A null port is idle. It returns how many it did.
    item_counts run(item_counts items, const gr_vector_const_void_star& inputs,
                    const gr_vector_void_star& outputs);

    /// As block_base's.
    virtual std::shared_ptr<void> hold_buffers() const;

    bool keeps_calls_whole = false;

protected:
    port_transport(gr::block& block, endpoint& operation, const dsp::device& where);

    /// Raises the output multiple, to get larger buffers.
    virtual void inflate(int inputs, int outputs) = 0;
    virtual void restore() = 0;

    /// Runs for all of a flowgraph's blocks before any opens its ports.
    virtual void prepare_outputs() {}

    virtual void open_ports() {}
    virtual void transfer(item_counts items, const gr_vector_const_void_star& inputs,
                          const gr_vector_void_star& outputs) = 0;

    /// How many live blocks are on this block's device.
    std::size_t blocks_on_device() const;

    gr::block& d_block;
    endpoint& d_operation;
    dsp::device d_device;
    traffic d_traffic;
    call_pacer d_pacer;

private:
    void prepare_flowgraph();

    bool d_prepared = false;
};

std::unique_ptr<port_transport> make_host_transport(gr::block& block, endpoint& operation,
                                                    const dsp::device& where);

} // namespace gr::cudsp::transport
