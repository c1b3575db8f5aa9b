// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/io_layout.h>

#include <functional>

namespace gr::cudsp::dsp
{

/// Where an operation is going to run. It is the first argument of every constructor.
struct placement {
    device where;

    /// A block's stream carries tags and has an end, so an operation may have to hold outputs
    /// back until either is known. Other streams have neither.
    bool in_flowgraph = false;

    /// The independent streams that are wanted. An operation that can run them all in one
    /// launch calls hold_streams(). Any other runs just one.
    std::size_t streams = 1;
};

/// What process() did. If the data decide the counts, they may not be known until the GPU has
/// done the work: `pending` then points to where a kernel writes them, in pinned memory.
struct outcome {
    outcome(item_counts done) : known(done) {}
    explicit outcome(const item_counts* written_later) : pending(written_later) {}

    item_counts known;
    const item_counts* pending = nullptr;
};

/// Outputs for so many inputs, in the long run.
struct rate_ratio {
    double outputs, inputs;
};

/**
 * A step of signal processing with its state, on one device. Blocks and arrays are both made
 * of these; make_operation() in description.h gives the library's.
 *
 * One thread at a time may use it. Constructors and setters throw std::invalid_argument for a
 * bad argument, and a setter that throws changes nothing.
 */
class CUDSP_API operation
{
public:
    operation(const operation&) = delete;
    operation& operator=(const operation&) = delete;
    virtual ~operation();

    const device& where() const { return d_placement.where; }
    const io_layout& layout() const { return d_layout; }

    /// What the next process() can take and make, given the `most` that there is and that has
    /// room. By default: whole steps. It may be asked often. Outside a flowgraph it must count
    /// all the outputs that the input allows, and take some input if there is any.
    virtual item_counts plan(item_counts most);

    /// Enqueues the work that plan() gave on the call's stream. Most return the call's counts.
    virtual outcome process(const call& piece) = 0;

    /// The counts of `done`. If they are pending, this waits for `on`.
    item_counts settle(const outcome& done, stream_handle on) const;

    /// Starts afresh, with the present settings.
    virtual void reset() {}

    /// A flowgraph starts a new run. A twin overrides it if its stock block keeps some state.
    virtual void start_run() { reset(); }

    /// Where reset(), setters and getters enqueue from now on. Call it before the first
    /// process(): until then they use a stream of the operation's own, for which this waits.
    void use_stream(stream_handle next);

    // A flowgraph needs the rest to schedule calls, size buffers and move tags.

    /// By default: that of a step.
    virtual rate_ratio sample_ratio() const;

    /// The fewest input items with which plan() makes progress, if the rate is not fixed.
    virtual std::size_t inputs_required() const { return 1; }

    /// Input items that it swallows, besides a step's, before its first output.
    virtual std::size_t lookahead() const { return 0; }

    /// Output items whose multiples cost least, such as those of one FFT.
    virtual std::size_t tile_items() const { return 1; }

    /// Output items below which a call costs more for each.
    virtual std::size_t batch_items() const { return tile_items(); }

    /// Output items for which a call must always have room, if the rate is not fixed.
    virtual std::size_t room_required() const { return 1; }

    /// With places_tags: the output that gets the tags of an input, both counted from the start
    /// of the next call.
    virtual std::size_t output_of(std::size_t input) const { return input; }

    /// \param ends_within whether the input has ended, with at most so many items not yet taken
    void watch_input(std::function<bool(std::size_t)> ends_within);

protected:
    operation(placement at, io_layout layout);

    bool in_flowgraph() const { return d_placement.in_flowgraph; }
    stream_handle stream() const;

    /// Promises to run all the streams of the placement, and returns their number.
    std::size_t hold_streams() { return d_layout.streams = streams(); }
    std::size_t streams() const { return d_placement.streams; }

    /// Always false outside a flowgraph.
    bool input_ends_within(std::size_t left) const;

    /// For the constructor to complete.
    io_layout d_layout;

private:
    placement d_placement;
    mutable std::shared_ptr<CUstream_st> d_first_stream;
    std::optional<stream_handle> d_stream;
    std::function<bool(std::size_t)> d_ends_within;
};

} // namespace gr::cudsp::dsp
