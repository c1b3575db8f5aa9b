// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/filter/designs.h"
#include "dsp/filter/polyphase/tapped_filter.h"

namespace gr::cudsp::dsp::operations
{

/// Input goes into the filter's history as soon as it comes, so no window need fit a buffer.
template <class Sample, class Tap>
class rational_resampler : public tapped_filter<Sample, Tap>
{
public:
    rational_resampler(const placement& at, std::int64_t interpolation, std::int64_t decimation,
                       const std::vector<Tap>& taps, double fractional_bw)
        : rational_resampler(at, {interpolation, decimation, !taps.empty(), fractional_bw},
                             taps)
    {
    }

    std::int64_t interpolation() const { return this->d_up; }
    std::int64_t decimation() const { return this->d_down; }

    item_counts plan(item_counts most) override
    {
        if (!most.ninput_items && !this->ready(0) && owes_tail())
            release_tail();
        return rational_resampler::tapped_filter::plan(most);
    }

    void reset() override
    {
        const std::int64_t up = this->d_up, down = this->d_down;
        this->d_filter.reset(depth() - 1, this->stream());
        // With one tap a phase, a tag could round down to an output made before its input came.
        const bool tags_come_late = this->in_flowgraph() && depth() == 1 && up % down != 0;
        this->d_lookahead = std::max<std::int64_t>(stock_lookahead(up, down), tags_come_late);
        d_last_lookahead = std::max(stock_lookahead(up, down), 1 - depth());
    }

    std::size_t inputs_required() const override
    {
        return this->ready(0) || owes_tail() ? 0 : 1;
    }

    std::size_t lookahead() const override
    {
        return depth() + most_lookahead(this->d_up, this->d_down);
    }

private:
    rational_resampler(const placement& at, const resampler_design& design,
                       const std::vector<Tap>& taps)
        : rational_resampler::tapped_filter(
              at, design.up, design.down, design.or_designed(taps),
              most_lookahead(design.up, design.down) + 1, filter_method::direct),
          d_zero(this->where(), at.in_flowgraph)
    {
        reset();
    }

    static std::int64_t most_lookahead(std::int64_t up, std::int64_t down)
    {
        return std::max<std::int64_t>(stock_lookahead(up, down), 1);
    }

    /// Taps in a phase.
    std::int64_t depth() const { return ceil_div(this->d_filter.taps().size(), this->d_up); }

    /// At the stream's true end, the outputs that still wait for one sample take it as zero.
    bool owes_tail() const
    {
        return d_last_lookahead < this->d_lookahead && this->input_ends_within(0);
    }

    void release_tail()
    {
        this->d_filter.process(d_zero.data(), 1, nullptr, 0, this->stream());
        d_last_lookahead = this->d_lookahead;
    }

    array<Sample> d_zero;
    std::int64_t d_last_lookahead = 0; ///< when no more input will come; at most one less
};

} // namespace gr::cudsp::dsp::operations
