// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/device.h>

#include "transport/buffers/consumption_meter.h"
#include "transport/buffers/ring_geometry.h"

#include <gnuradio/buffer.h>
#include <gnuradio/buffer_type.h>
#include <gnuradio/io_signature.h>

#include <mutex>
#include <optional>
#include <unordered_map>

namespace gr::cudsp::transport
{

/// How full a ring may get, in items.
struct fill_range {
    std::size_t least;           ///< however slow the readers are
    std::size_t most = SIZE_MAX; ///< the user's bound
};

/// What one reader, or the writer, asks of a ring in place of what GNU Radio knows of it.
struct fill_request {
    std::size_t least = 0;    ///< the ring must hold so many, for all its readers
    std::size_t more = 0;     ///< this reader is about to take so many besides
    bool follows_pace = true; ///< whether the fill may also grow with the readers' rate

    bool operator==(const fill_request& other) const
    {
        return least == other.least && more == other.more && follows_pace == other.follows_pace;
    }
};

/// A large buffer that fills only as far as its readers will soon take, so that a slow stream
/// crosses it as quickly as a stock one.
///
/// If a GPU block writes it, it has a host view and a device view at equal offsets. GNU Radio
/// sees only the host view, and so treats it like any stock buffer.
class ring_buffer final : public gr::buffer
{
public:
    static gr::buffer_type type();

    /// GNU Radio's factory hook.
    static gr::buffer_sptr make_buffer(int items, std::size_t item_bytes,
                                       std::uint64_t readers_lcm,
                                       std::uint32_t readers_multiple,
                                       const gr::block_sptr& writer,
                                       const gr::block_sptr& owner);

    /// As scheduler::replace(), with a ring.
    static void replace(const gr::buffer_sptr& old, std::size_t items);

    /// Within `range`, the ring holds what its readers take in `delay`. Called at every start.
    void bound_fill(fill_range range, std::chrono::duration<double> delay);

    /// \param reader null for the writer
    /// \param wanted empty to take the last request back
    void request(const gr::buffer_reader* reader, std::optional<fill_request> wanted);

    /// A writer of ours calls this at every start. It pins the host view once a GPU's samples
    /// have a reader there.
    void find_readers();

    /// Pins the host view for as long as any result lives. Null if the system refuses.
    std::shared_ptr<void> pin(const dsp::device& gpu);

    const dsp::device& where() const { return d_device; }
    std::size_t capacity() const { return d_geometry.capacity(); }
    bool has_host_reader() const { return d_has_host_reader; }
    bool is_pinned() const { return d_writers_pin != nullptr; }

    /// The device's address for a pointer into the host view.
    char* on_device(const void* host) const;

    struct fill_state {
        std::size_t unread, room;
        std::size_t paced_limit; ///< the fill that the readers' rate alone allows
        std::size_t timely;      ///< the same, even where a stock buffer would hold more

        /// Whether the writer is about to be held up, or a call of so many leaves as many.
        bool is_backlog_for(std::size_t items) const
        {
            return room < unread / 2 || unread >= 2 * items;
        }
    };

    /// As for space_available(), the caller holds the buffer's mutex.
    fill_state fill();

    fill_state locked_fill();

    int space_available() override;
    void* write_pointer() override { return d_base + d_geometry.offset(d_write_index); }
    const void* _read_pointer(unsigned index) override
    {
        return d_base + d_geometry.offset(index);
    }
    void post_work(int items) override;

    /// A stock buffer makes a writer that produced nothing wait here until no block is in
    /// work(), in case it moves items. A ring never does. The wait would not end, either: a
    /// parked reader stays in work(), and one that lock() has interrupted there counts as in it
    /// for good.
    void on_lock(gr::thread::scoped_lock&) override {}
    void on_unlock() override {}

    /// Pure virtual on GNU Radio's development branches and absent from its releases.
    gr::buffer_type get_buffer_type() const { return type(); } // NOLINT(modernize-use-override)

private:
    ring_buffer(int items, std::size_t item_bytes, std::uint64_t readers_lcm,
                std::uint32_t readers_multiple, const gr::block_sptr& writer,
                const dsp::device& where);

    unsigned index_add(unsigned a, unsigned b) override { return d_geometry.add(a, b); }
    unsigned index_sub(unsigned a, unsigned b) override { return d_geometry.subtract(a, b); }

    fill_request request_of(const gr::buffer_reader* reader);
    void drop_old_tags(std::uint64_t consumed);
    void take_early_tags();

    dsp::device d_device;
    ring_geometry d_geometry;
    std::shared_ptr<char> d_host_view;
    std::shared_ptr<void> d_device_view;

    std::mutex d_pinning;
    std::weak_ptr<void> d_pin;
    std::shared_ptr<void> d_writers_pin;
    bool d_has_host_reader = false, d_has_stock_reader = false;
    bool d_has_stock_file_source = false;

    fill_range d_range{SIZE_MAX};
    std::chrono::duration<double> d_delay{};
    consumption_meter d_meter;
    std::unordered_map<const gr::buffer_reader*, fill_request> d_requests;

    /// The buffer that this one replaced, and its readers, until every start() has returned.
    gr::buffer_sptr d_replaced;
    std::vector<gr::buffer_reader_sptr> d_replaced_readers;
};

/// The output signature that a block on this device needs in place of `stock`.
gr::io_signature::sptr with_buffers_on(const dsp::device& where,
                                       const gr::io_signature::sptr& stock);

/// Null for any other kind of buffer.
inline ring_buffer* as_ring(const gr::buffer_sptr& buffer)
{
    return dynamic_cast<ring_buffer*>(buffer.get());
}

/// The most unread items that a buffer of any kind can hold.
std::size_t capacity_of(gr::buffer& buffer);

/// Throws if the buffer of a block's input can never hold the items that the block needs.
void check_capacity(gr::buffer& buffer, std::size_t input, std::size_t needed);

} // namespace gr::cudsp::transport
