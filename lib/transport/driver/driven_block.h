// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "transport/calls/gpu_transport.h"
#include "transport/driver/parked_thread.h"

#include <unordered_set>

namespace gr::cudsp::transport
{

/// What the calls of one round have found.
struct round_notes {
    bool has_news = false;         ///< another round may find more to do
    std::size_t entered_bytes = 0; ///< taken from outside, or made by a source
    std::size_t most_bytes = 0;    ///< that could have been
    bool has_backlog = false;      ///< more than that would have come, had there been room
    std::optional<bool> has_slow_reader; ///< outside; empty if nothing was made for one
    std::optional<unsigned> retry_ms;    ///< a block could have worked, and did not
};

/// Does for one block what GNU Radio's block_executor would, on its driver's thread. "Outside"
/// is any block that this driver does not call.
///
/// A call has three steps: call(), end_round() and settle(). Until it is settled, the block's
/// counters stand still and it is not called again.
class driven_block
{
public:
    /// \param inside the driver's blocks
    driven_block(gr::block& block, const doorbell& driver,
                 const std::unordered_set<const gr::block*>& inside);

    /// Before it is destroyed.
    void withdraw_requests();

    gpu_transport& transport() const { return d_transport; }
    parked_thread& thread() { return d_thread; }

    /// Whether samples enter the island here.
    bool is_entry() const { return d_has_outside_writer || d_inputs.empty(); }

    /// Lets the inputs fill as far as the block could now pass on. Call readers before writers.
    void request_input();

    /// Enqueues a call if the block can work, or ends the block if it never will again.
    /// \return whether it made one
    bool call(round_notes& notes);

    /// \param end stands for the round that the call was in
    /// \return whether the call is settled already
    bool end_round(const shared_event& end);

    /// Once this has passed, settle() may produce and consume what the call did.
    const shared_event& awaited() const { return d_awaited; }
    void settle();

    /// After a fault of the GPU. Nothing of a call that is not settled is passed on.
    void abort(const std::exception& cause);

private:
    struct input_port {
        gr::buffer_reader_sptr reader;
        ring_buffer* ring;
        bool is_outside;
        fill_request requested{};
        bool is_done = false;
        std::uint64_t read_before = 0; ///< the present call
    };

    struct output_port {
        gr::buffer_sptr buffer;
        ring_buffer* ring;
        bool is_outside;
    };

    struct output_room {
        std::size_t items;
        std::size_t unread_outside; ///< the most on any port that has a reader there
        bool is_final;              ///< too little, and the readers have ended
    };

    using wish = parked_thread::wish;

    output_room find_room();
    void look_at_inputs();

    /// \return empty if it made a call; else what the block waits for, besides input
    std::optional<wish> try_call(round_notes& notes);
    std::optional<wish> lack_of_input(round_notes& notes);
    bool move_tags();
    void add_notes(round_notes& notes, const output_room& room);
    void produce();

    gr::block& d_block;
    gpu_transport& d_transport;
    parked_thread d_thread;
    std::vector<input_port> d_inputs;
    std::vector<output_port> d_outputs;
    bool d_has_outside_writer = false, d_has_outside_reader = false, d_has_begun = false;

    gr_vector_int d_waiting, d_needed;
    gr_vector_const_void_star d_input_items;
    gr_vector_void_star d_output_items;

    progress d_call;
    shared_event d_awaited;
    bool d_is_unsettled = false, d_owes_outputs = false;
    item_counts d_last_taking{}; ///< the last call that took any input
    double d_recent_taking = 0;  ///< in items. It fades, so that one short call does not count.
};

} // namespace gr::cudsp::transport
