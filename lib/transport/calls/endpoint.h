// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/call.h>

#include <gnuradio/types.h>

#include <exception>
#include <optional>

namespace gr::cudsp::transport
{

/// What one call of a block did. Nothing is consumed or produced yet.
struct progress {
    item_counts items;
    std::optional<route> ports; ///< the only ones that it used, if it chose any
    bool has_ended = false;     ///< it did nothing, and never will

    std::size_t taken_from(std::size_t input) const
    {
        return ports && ports->input != input ? 0 : items.ninput_items;
    }

    std::size_t made_on(std::size_t output) const
    {
        return ports && ports->output != output ? 0 : items.noutput_items;
    }
};

/// A block's operation, as its transport sees it. block_base describes the methods.
class endpoint
{
public:
    virtual ~endpoint() = default;

    // These three take the settings' lock, and throw nothing. They are what a driver calls.

    /// The fewest items on each input, history included, with which work() gets on.
    virtual void find_needs(gr_vector_int& needed) = 0;
    virtual progress work(int room, const gr_vector_int& waiting,
                          const gr_vector_const_void_star& inputs,
                          const gr_vector_void_star& outputs) = 0;
    virtual void abort(const std::exception& cause) = 0;

    virtual item_counts plan(item_counts most) = 0;
    virtual std::size_t lookahead() const = 0;
    virtual std::size_t batch_items() const = 0;
    virtual std::optional<route> chosen_route() const = 0;

    /// The items of one port: before a process(), and after it. Only a block that keeps its own
    /// thread departs from what was `planned`.
    virtual std::size_t offered_on(std::size_t input, std::size_t planned) const = 0;
    virtual std::size_t made_on(std::size_t output, std::size_t planned) const = 0;

    /// After the process() calls of one run(): what they did of all that was planned.
    virtual item_counts outcome(item_counts planned) = 0;

    /// It fills in `first_item`.
    virtual void process(call piece) = 0;
};

} // namespace gr::cudsp::transport
