// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/polyphase_filter.h>

#include "dsp/operation/class_parts.h"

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

    outcome process(const call& piece) final
    {
        d_filter.process(piece.in<Sample>(), piece.ninput_items, piece.out<output>(),
                         piece.noutput_items, piece.stream);
        return piece;
    }

    rate_ratio sample_ratio() const final { return {double(d_up), double(d_down)}; }

protected:
    /// Its rate is not fixed unless the constructor that calls this one gives it a step.
    tapped_filter(const placement& at, std::int64_t up, std::int64_t down,
                  const std::vector<Tap>& taps, std::int64_t backlog, filter_method method)
        : operation(at, {one_port<Sample>(), one_port<output>(), std::nullopt}),
          d_filter(where(), up, down, taps, backlog, method), d_up(up), d_down(down)
    {
    }

    polyphase_filter<Sample, Tap> d_filter;
    std::int64_t d_up, d_down;
};

} // namespace gr::cudsp::dsp::operations
