// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/halfband_decimator.h>

#include "dsp/operation/prelude.h"

namespace gr::cudsp::dsp::operations
{

template <class T>
class halfband_decimator : public operation
{
public:
    halfband_decimator(const placement& at, std::int64_t order, std::int64_t stages)
        : operation(at, {one_port<T>(), one_port<T>()}),
          d_filter(where(), order, stages, hold_streams())
    {
        d_layout.step = item_counts{d_filter.decimation(), 1};
    }

    std::vector<float> taps() const { return d_filter.taps(); }

    outcome process(const call& piece) override
    {
        d_filter.process(piece.in<T>(), piece.out<T>(), piece.noutput_items, piece.stream,
                         piece.pitches());
        return piece;
    }

    void reset() override { d_filter.reset(stream()); }

private:
    dsp::halfband_decimator<T> d_filter;
};

} // namespace gr::cudsp::dsp::operations
