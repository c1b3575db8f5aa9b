// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/polyphase_filter.h>

#include "dsp/operation/prelude.h"

namespace gr::cudsp::dsp::operations
{

/// The base of the operations that are one polyphase filter.
template <class Sample, class Tap>
class tapped_filter : public operation
{
    using output = filtered<Sample, Tap>;

public:
    void set_taps(const std::vector<Tap>& taps) { d_filter.set_taps(taps, stream()); }

    std::vector<Tap> taps() const
    {
        std::vector<Tap> padded = d_filter.taps();
        padded.resize(round_up(padded.size(), d_up));
        return padded;
    }

    item_counts plan(item_counts most) override
    {
        if (layout().step)
            return operation::plan(most);
        const std::size_t items = std::min(most.noutput_items, ready(most.ninput_items));
        if (items == ready(most.ninput_items) && (!items || !in_flowgraph()))
            return {most.ninput_items, items};
        const std::int64_t inputs = d_filter.inputs_for(items) + d_lookahead;
        return {std::size_t(std::max<std::int64_t>(0, inputs)), items};
    }

    outcome process(const call& piece) override
    {
        d_filter.process(piece.in<Sample>(), piece.ninput_items, piece.out<output>(),
                         piece.noutput_items, piece.stream, piece.pitches());
        return piece;
    }

    void reset() override { d_filter.reset(0, stream()); }
    std::size_t tile_items() const override { return d_filter.batch(); }
    rate_ratio sample_ratio() const final { return {double(d_up), double(d_down)}; }

protected:
    /// Its rate is not fixed unless the constructor that calls this one gives it a step.
    tapped_filter(const placement& at, std::int64_t up, std::int64_t down,
                  const std::vector<Tap>& taps, std::int64_t backlog, filter_method method)
        : operation(at, {one_port<Sample>(), one_port<output>(), std::nullopt}),
          d_filter(where(), up, down, taps, backlog, method, hold_streams()), d_up(up),
          d_down(down)
    {
    }

    /// The outputs that can be made with so many more inputs.
    std::size_t ready(std::int64_t inputs) const
    {
        return d_filter.outputs_for(inputs - d_lookahead);
    }

    polyphase_filter<Sample, Tap> d_filter;
    std::int64_t d_up, d_down;
    std::int64_t d_lookahead = 0; ///< inputs that must follow an output's window
};

} // namespace gr::cudsp::dsp::operations
