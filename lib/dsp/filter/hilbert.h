// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/polyphase_filter.h>

#include "dsp/elementwise/inner_functors.h"
#include "dsp/elementwise/run_functor.h"
#include "dsp/filter/designs.h"
#include "dsp/input_history.h"
#include "dsp/operation/prelude.h"
#include "dsp/scratch.h"

namespace gr::cudsp::dsp::operations
{

/// The input, delayed by half of the odd number of taps, plus j times their output.
class hilbert : public operation
{
public:
    hilbert(const placement& at, std::int64_t ntaps, std::int64_t window, double param)
        : operation(at, {one_port<float>(), one_port<cfloat>()}), d_delay(ntaps / 2),
          d_filter(where(), 1, 1, hilbert_taps(ntaps, window, param), 0, filter_method::direct,
                   hold_streams()),
          d_history(where(), sizeof(float), {std::size_t(d_delay)}, streams())
    {
    }

    outcome process(const call& piece) override
    {
        const auto pitches = piece.pitches();
        const auto x = d_history.view_rows(piece.in<float>(), pitches.input);
        const std::size_t count = piece.ninput_items;
        auto* transform = d_transform.reserve<float>(where(), count * streams());
        d_filter.process(x.input, count, transform, count, piece.stream,
                         {pitches.input, count});
        x.in_runs(-d_delay, count,
                  [&](const float* delayed, std::size_t done, std::size_t run) {
                      run_functor(queue_of(*this, piece), parts_to_complex{},
                                  {{delayed, x.pitch_at(std::int64_t(done) - d_delay)},
                                   {transform + done, count}},
                                  {piece.out<cfloat>() + done, pitches.output}, run, streams());
                  });
        d_history.advance(x.input, count, piece.stream, pitches.input);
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
