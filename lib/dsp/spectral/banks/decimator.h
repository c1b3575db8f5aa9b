// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/polyphase_filter.h>

#include "dsp/filter/designs.h"
#include "dsp/operation/prelude.h"
#include "dsp/spectral/banks/branch_rows.h"
#include "dsp/spectral/banks/channel_ports.h"

namespace gr::cudsp::dsp::operations
{

/// A channel's mixer turns a whole number of times between outputs, so moved taps are enough.
/// If the stream is dealt, input p has the samples p, p + decim, ...
template <bool IsDealt>
class channel_decimator final : public operation
{
public:
    channel_decimator(const placement& at, std::int64_t decim, const std::vector<float>& taps,
                      std::int64_t channel, bool /*use_fft_rotator*/, bool /*use_fft_filters*/)
        : operation(at, {one_port<cfloat>(), one_port<cfloat>()}), d_decimation(decim),
          d_filter(where(), 1, decim, {1}, 0, filter_method::quickest,
                   IsDealt ? 1 : hold_streams()),
          d_inputs(where(), IsDealt ? decim : 0)
    {
        if (IsDealt)
            d_layout.inputs = many_ports<cfloat>(decim, decim);
        else if (in_flowgraph())
            d_layout.step = item_counts{std::size_t(decim), 1};
        else
            d_layout.step.reset(); // the filter holds an array's odd end
        tune(taps, channel);
        reset();
    }

    void set_taps(const std::vector<float>& taps) { tune(taps, d_channel); }
    void set_channel(std::int64_t channel) { tune(d_taps, channel); }
    std::vector<std::vector<float>> taps() const { return branch_rows(d_taps, d_decimation); }
    void print_taps() const { print_branches(taps()); }

    item_counts plan(item_counts most) override
    {
        if (d_layout.step)
            return operation::plan(most);
        return {most.ninput_items, d_filter.outputs_for(std::int64_t(most.ninput_items))};
    }

    outcome process(const call& piece) override
    {
        const void* input = IsDealt
                                ? d_inputs.join(piece.inputs, piece.ninput_items, piece.stream)
                                : piece.inputs[0];
        d_filter.process(static_cast<const cfloat*>(input),
                         piece.ninput_items * (IsDealt ? d_decimation : 1), piece.out<cfloat>(),
                         piece.noutput_items, piece.stream, piece.pitches());
        return piece;
    }

    void reset() override { d_filter.reset(d_decimation - 1, stream()); }
    rate_ratio sample_ratio() const override { return {1, IsDealt ? 1 : double(d_decimation)}; }
    std::size_t tile_items() const override { return d_filter.batch(); }

private:
    void tune(const std::vector<float>& taps, std::int64_t channel)
    {
        check_count("channel", channel, 0, d_decimation - 1);
        d_filter.set_taps(moved_taps(taps, to_angle(channel, d_decimation)), stream());
        d_taps = taps;
        d_channel = channel;
    }

    std::int64_t d_decimation, d_channel = 0;
    std::vector<float> d_taps;
    polyphase_filter<cfloat, cfloat> d_filter;
    channel_ports d_inputs;
};

} // namespace gr::cudsp::dsp::operations
