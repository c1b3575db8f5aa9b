// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "transport/buffers/ring_buffer.h"
#include "transport/calls/call_pacer.h"
#include "transport/calls/endpoint.h"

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
    endpoint& operation() const { return d_operation; }
    const traffic& counted() const { return d_traffic; }
    std::size_t lookahead() const { return d_operation.lookahead(); }

    /// How full the ring on an output may get. Asked when the flowgraph starts.
    virtual fill_range fill_range_of(int output) const = 0;

    /// From check_topology(), before buffers are allocated.
    void request_buffers(int inputs, int outputs);

    /// The first of a flowgraph's blocks to start prepares it for them all.
    void start();

    /// Whether a driver makes the block's calls, in place of its own thread.
    virtual bool is_driven() const { return false; }

    /// What a driven block's own thread does in place of a call: see parked_thread.
    virtual int park() { return gr::block::WORK_DONE; }

    /// Returns when no driver will call the block again. Not under the settings' lock.
    virtual void leave_driver() {}

    /// Returns when none of the block's work is queued, and throws if some of it failed.
    virtual void stop();

    /// The stream on which the operation runs. Other blocks may share it.
    virtual dsp::stream_handle stream() const { return nullptr; }

    /// How many of the `offered` output items are best made in one call.
    virtual std::size_t call_size(std::size_t offered);

    /// Before a call on the block's own thread. True if it has slept while small writes
    /// gathered.
    virtual bool let_input_gather() { return false; }

    /// For a block that is not driven: lets its rings fill as far as its next call needs.
    void request_room(std::size_t needed_input_items);

    /// Under the settings' lock: a setter may change what the block can do, or what items cost.
    virtual void expect_new_settings() {}

    /// Makes the items, and returns how many it did. On a GPU the work may still be queued.
    /// They may now be consumed and produced, unless the block is driven. A null port is idle.
    item_counts run(item_counts items, const gr_vector_const_void_star& inputs,
                    const gr_vector_void_star& outputs);

    /// As block_base's.
    virtual std::shared_ptr<void> hold_buffers() const;

    /// The block's calls are neither sliced nor made by a driver.
    bool keeps_own_thread = false;

protected:
    port_transport(gr::block& block, endpoint& operation, const dsp::device& where);

    /// Raises the output multiple, to get larger buffers.
    virtual void ask_for_large_buffers(int inputs, int outputs) = 0;
    virtual void restore() = 0;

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
    std::size_t d_useful_call = 1; ///< output items that its rings must have room for twice

private:
    void prepare_flowgraph();

    bool d_prepared = false;
    item_counts d_requested; ///< of the rings; 0 if no more than GNU Radio knows of
};

std::unique_ptr<port_transport> make_host_transport(gr::block& block, endpoint& operation,
                                                    const dsp::device& where);

} // namespace gr::cudsp::transport
