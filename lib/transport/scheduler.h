// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gnuradio/block.h>
#include <gnuradio/buffer.h>
#include <gnuradio/buffer_reader.h>

/// All that we assume of GNU Radio 3.10's scheduler, beyond its documented interface.
///
/// Buffers are allocated after every check_topology() and before any start(). The start()s run
/// at once, each in its block's thread, and all return before the first work(). unlock() runs
/// both again, keeps the buffers, and sets their indices and counters to 0.
namespace gr::cudsp::transport::scheduler
{

/// The fewest items that fill whole pages. A stock buffer holds a multiple of that.
std::size_t items_in_whole_pages(std::size_t item_bytes);

/// The size that a writer gets, given its user's bounds, of which a negative one is not set.
std::size_t items_for_writer(std::size_t item_bytes, long least_items, long most_items);

/// The size that lets a writer make two of its smallest calls.
std::size_t items_for_calls_of(const gr::block& writer);

/// The size that a reader gets if its output multiple is `multiple`.
std::size_t items_for_reader(const gr::block& reader, std::size_t multiple);

/// The output multiple that gets a reader with no history a buffer of just under `items`.
std::size_t multiple_for_reader(std::size_t items, std::size_t item_bytes, double rate);

/// In bytes, among the first `ports`.
std::size_t widest_item(const gr::io_signature& signature, int ports);

std::vector<gr::buffer_reader_sptr> inputs_of(const gr::block& block);
std::vector<gr::buffer_sptr> outputs_of(const gr::block& block);
std::vector<gr::block_sptr> readers_of(gr::buffer& buffer);

/// The items on an input now, history included. They follow those that work() was given, and
/// their writer leaves them alone until they are consumed.
std::size_t items_waiting(const gr::block& block, std::size_t port);

/// Every block that streams join to this one, itself included.
/// \param counts if it is given, only the blocks that pass this test are found and followed
std::vector<gr::block_sptr>
connected_blocks(gr::block& block, const std::function<bool(const gr::block&)>& counts = {});

/// The same blocks, each after those among them that it reads from.
std::vector<gr::block_sptr> writers_first(const std::vector<gr::block_sptr>& blocks);

/// After its work(), a writer sets a flag in the detail of each reader's block, and wakes the
/// thread that waits for it. A stand-in takes a block's place there: writers then set the flag
/// in the stand-in's detail, and the block's own thread sleeps on.
class stand_in final : public gr::block
{
public:
    explicit stand_in(const gr::block_sptr& reader);

    /// Call it only from start(). The stand-in must live for as long as the block is connected.
    void divert_inputs_to(const gr::block_detail_sptr& listener);

    gr::block_sptr reader() const { return gr::block_sptr(d_reader); }

private:
    std::weak_ptr<gr::block> d_reader;
};

/// For a source that gives nothing in this call, and waits by itself: spares it the scheduler's
/// sleep. Returns false if it should end instead, because its readers have.
bool stay_awake(gr::block& source);

// What the scheduler does after work(), for a block whose calls it does not make.

void tell_writers(const gr::block& block);
void tell_readers(const gr::block& block);

/// Copies the tags on the items from `first` to `end` of an input to the outputs, by the
/// block's policy.
void propagate_tags(gr::block& block, std::size_t input, std::uint64_t first,
                    std::uint64_t end);

/// Those on the items from `first` to `end` of an input.
std::vector<gr::tag_t> tags_between(gr::block& block, std::size_t input, std::uint64_t first,
                                    std::uint64_t end);

/// Gives the writer and readers of an empty buffer a new one. Call it only from start(): the
/// scheduler looks a port's buffer up anew for every work().
gr::buffer_sptr replace(const gr::buffer_sptr& buffer, std::size_t items, gr::buffer_type kind);

} // namespace gr::cudsp::transport::scheduler
