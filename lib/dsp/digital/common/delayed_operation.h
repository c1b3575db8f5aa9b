// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/digital/common/numbered_samples.h"
#include "dsp/digital/common/tasks.h"
#include "dsp/operation/prelude.h"

#include <optional>

namespace gr::cudsp::dsp::operations
{

/**
 * The base of an operation whose outputs depend on inputs to both sides of them. It passes on
 * the input up to a fixed distance behind the newest sample, and the rest at the stream's end.
 * Positions count input samples from the start of the stream.
 */
template <class In, class Out>
class delayed_operation : public operation
{
public:
    /// On arrays, which have no end of their own: whether each call ends the stream.
    void set_flush(bool flush) { d_flushes = flush; }

    std::int64_t latency() const { return d_reach.ahead; }

    std::size_t lookahead() const final { return d_reach.ahead; }
    std::size_t inputs_required() const final { return owes_tail() ? 0 : 1; }
    std::size_t room_required() const final { return d_spare ? 2 * d_spare : 1; }

    item_counts plan(item_counts most) final
    {
        const std::int64_t limit = d_passed + span_for(most.noutput_items);
        if (!most.ninput_items)
            return {0, owes_tail() ? outputs_for(std::min(limit, whole(d_taken))) : 0};
        const std::int64_t taken =
            std::min<std::int64_t>(d_taken + most.ninput_items, limit + d_reach.ahead);
        return {std::size_t(taken - d_taken),
                std::min(most.noutput_items, outputs_for(passable(taken)))};
    }

    outcome process(const call& piece) final
    {
        if (!d_taken)
            restart();
        const std::int64_t taken = d_taken + std::int64_t(piece.ninput_items);
        const std::int64_t end =
            piece.ninput_items
                ? passable(taken)
                : std::min(whole(taken), d_passed + span_for(piece.noutput_items));
        const numbered_samples<In> x{
            d_history->view_rows(piece.in<In>(), piece.pitches().input), d_taken, taken};
        for (d_made = 0; d_passed < end;) {
            const std::int64_t next = std::min(end, d_passed + d_reach.piece);
            d_made += pass(x, {d_passed, next, streams()},
                           {piece.out<Out>() + d_made, piece.pitches().output},
                           queue_of(*this, piece));
            d_passed = next;
        }
        d_history->advance(piece.inputs[0], piece.ninput_items, piece.stream,
                           piece.pitches().input);
        d_taken = taken;
        // The estimates of a stream that has ended can be read until the next one starts.
        if (d_flushes || (!piece.ninput_items && end == whole(taken)))
            d_taken = d_passed = 0;
        return item_counts{piece.ninput_items, d_made};
    }

    void reset() override
    {
        d_taken = d_passed = 0;
        restart();
    }

    /// For a fixed rate.
    std::size_t output_of(std::size_t input) const override
    {
        return (d_taken - d_passed + input) / d_unit;
    }

protected:
    struct reach {
        std::int64_t behind, ahead; ///< what pass() may read on either side of its range
        std::int64_t piece;         ///< the longest range that it is given
    };

    /// \param unit inputs for each output, or 1 if that varies
    delayed_operation(const placement& at, std::int64_t unit)
        : operation(at, {one_port<In>(), one_port<Out>(), std::nullopt}), d_unit(unit),
          d_spacing(double(unit))
    {
    }

    /// The constructor must call this.
    void set_reach(const reach& needed)
    {
        d_reach = needed;
        d_history.emplace(
            where(), sizeof(In),
            std::vector<std::size_t>{std::size_t(needed.behind + needed.ahead + d_unit)},
            d_layout.streams);
    }

    /// \param spacing the fewest inputs between two outputs
    void let_rate_vary(double spacing)
    {
        d_layout.rate_depends_on_data = true;
        d_spacing = spacing;
        d_spare = 2;
    }

    /// Enqueues the outputs for a range of positions, and returns their number.
    virtual std::size_t pass(const numbered_samples<In>& x, const task_range& positions,
                             sample_rows<Out> y, const queue& on) = 0;

    virtual void restart() = 0;

    std::int64_t taken() const { return d_taken; }

    /// For pass(): by the ranges before this one.
    std::size_t made_in_call() const { return d_made; }

private:
    std::int64_t whole(std::int64_t position) const { return round_down(position, d_unit); }
    bool owes_tail() const { return d_passed < whole(d_taken) && input_ends_within(0); }

    std::int64_t passable(std::int64_t taken) const
    {
        return std::max(d_passed, whole(d_flushes ? taken : taken - d_reach.ahead));
    }

    std::size_t outputs_for(std::int64_t end) const
    {
        const double span = double(end - d_passed);
        return span > 0 ? std::size_t(std::ceil(span / d_spacing)) + d_spare : 0;
    }

    std::int64_t span_for(std::size_t room) const
    {
        return std::int64_t(double(room - std::min(room, d_spare)) * d_spacing);
    }

    std::int64_t d_unit;
    double d_spacing;
    std::size_t d_spare = 0; ///< outputs that a range may have beyond its share
    reach d_reach{};
    std::optional<input_history> d_history;
    std::int64_t d_taken = 0, d_passed = 0;
    std::size_t d_made = 0;
    bool d_flushes = false;
};

} // namespace gr::cudsp::dsp::operations
