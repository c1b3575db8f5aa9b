// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/polyphase_filter.h>

#include "dsp/elementwise/inner_functors.h"
#include "dsp/filter/designs.h"
#include "dsp/input_history.h"
#include "dsp/operation/prelude.h"
#include "dsp/scratch.h"

namespace gr::cudsp::dsp::operations
{

/// The input, delayed by half of the odd number of taps, plus j times their output.
class hilbert final : public operation
{
public:
    hilbert(const placement& at, std::int64_t ntaps, std::int64_t window, double param)
        : operation(at, {one_port<float>(), one_port<cfloat>()}), d_delay(ntaps / 2),
          d_filter(where(), 1, 1, hilbert_taps(ntaps, window, param)),
          d_history(where(), sizeof(float), {std::size_t(d_delay)})
    {
    }

    outcome process(const call& piece) override
    {
        const float* input = piece.in<float>();
        const std::size_t count = piece.ninput_items;
        auto* transform = d_transform.reserve<float>(where(), count);
        d_filter.process(input, count, transform, piece.stream);
        d_history.view(input).in_runs(-d_delay, count, [&](auto delayed, auto done, auto run) {
            dsp::interleave(where(), delayed, transform + done, piece.out<cfloat>() + done, run,
                            piece.stream);
        });
        d_history.advance(input, count, piece.stream);
        return piece;
    }

    void reset() override
    {
        d_filter.reset(0, stream());
        d_history.clear(stream());
    }

private:
    std::int64_t d_delay;
    polyphase_filter<float, float> d_filter;
    input_history d_history;
    scratch d_transform;
};

} // namespace gr::cudsp::dsp::operations
