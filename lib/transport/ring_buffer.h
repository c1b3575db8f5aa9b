// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/device.h>

#include "transport/consumption_meter.h"
#include "transport/ring_geometry.h"

#include <gnuradio/buffer.h>
#include <gnuradio/buffer_type.h>
#include <gnuradio/io_signature.h>

namespace gr::cudsp::transport
{

class port_transport;

/// The output buffer of a GPU block: one ring with a host view and a device view at equal
/// offsets. GNU Radio sees only the host view, and so treats it like any stock buffer. On
/// the CPU that view is all there is, and the ring serves only to bound the fill.
class ring_buffer final : public gr::buffer
{
public:
    static gr::buffer_type type();

    /// GNU Radio's factory hook. `writer` is a gr-cudsp block.
    static gr::buffer_sptr make_buffer(int items, std::size_t item_bytes,
                                       std::uint64_t readers_lcm,
                                       std::uint32_t readers_multiple,
                                       const gr::block_sptr& writer,
                                       const gr::block_sptr& owner);

    /// Lets the fill follow the readers' pace between these sizes, or higher if a reader
    /// needs that. The writer calls this and find_readers() on every start.
    /// \param delay_share how much of consumption_meter::horizon this ring may add
    void bound_fill(std::size_t least_items, std::size_t most_items, double delay_share);

    /// Keeps room for this many items however slow the readers are.
    void reserve(std::size_t items) { d_reserved = items; }

    /// Pins the host view once a reader needs it.
    void find_readers();

    const dsp::device& where() const { return d_device; }
    std::size_t capacity() const { return d_geometry.capacity(); }
    bool has_host_reader() const { return d_has_host_reader; }
    bool is_pinned() const { return d_pin != nullptr; }

    /// The device's address for a pointer into the host view.
    char* on_device(const void* host) const;

    int space_available() override;
    void* write_pointer() override { return d_base + d_geometry.offset(d_write_index); }
    const void* _read_pointer(unsigned index) override
    {
        return d_base + d_geometry.offset(index);
    }
    bool output_blkd_cb_ready(int) override;
    void post_work(int) override {}

    /// Pure virtual on GNU Radio's development branches and absent from its releases.
    gr::buffer_type get_buffer_type() const { return type(); } // NOLINT(modernize-use-override)

private:
    ring_buffer(int items, std::size_t item_bytes, std::uint64_t readers_lcm,
                std::uint32_t readers_multiple, const gr::block_sptr& writer,
                const dsp::device& where);

    unsigned index_add(unsigned a, unsigned b) override { return d_geometry.add(a, b); }
    unsigned index_sub(unsigned a, unsigned b) override { return d_geometry.subtract(a, b); }

    std::size_t fill_limit(std::uint64_t consumed, std::size_t fill);
    void drop_old_tags(std::uint64_t consumed);

    port_transport& d_writer;
    dsp::device d_device;
    ring_geometry d_geometry;
    std::shared_ptr<char> d_host_view;
    std::shared_ptr<void> d_device_view;
    std::shared_ptr<void> d_pin;
    bool d_has_host_reader = false;
    std::size_t d_least_fill = SIZE_MAX, d_most_fill = 0, d_reserved = 0;
    double d_delay_share = 1;
    consumption_meter d_meter;
};

/// The output signature that a block on this device needs in place of `stock`.
gr::io_signature::sptr with_buffers_on(const dsp::device& where,
                                       const gr::io_signature::sptr& stock);

/// The most unread items that a buffer of any kind can hold.
std::size_t capacity_of(gr::buffer& buffer);

} // namespace gr::cudsp::transport
