// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/arithmetic.h>
#include <gr-cudsp/dsp/moving_average.h>
#include <gr-cudsp/dsp/polyphase_filter.h>

#include "dsp/elementwise/run_functor.h"
#include "dsp/filter/designs.h"
#include "dsp/input_history.h"
#include "dsp/operation/prelude.h"
#include "dsp/scratch.h"

namespace gr::cudsp::dsp::operations
{

/// The delayed input less its moving means. A short one is a single FIR filter.
template <class T>
class dc_blocker : public operation
{
public:
    dc_blocker(const placement& at, std::int64_t length, bool long_form)
        : operation(at, {one_port<T>(), one_port<T>()}),
          d_delay((length - 1) * (long_form ? 2 : 1)),
          d_history(where(), sizeof(T), {std::size_t(d_delay)}, hold_streams())
    {
        const std::size_t means = long_form ? 4 : 2;
        if (d_delay < shortest_delay_of_means)
            d_whole.emplace(where(), 1, 1, dc_blocker_taps(length, means), 0,
                            filter_method::direct, streams());
        while (!d_whole && d_means.size() < means)
            d_means.emplace_back(where(), length, T(1 / float(length)), 1, streams());
    }

    std::int64_t group_delay() const { return d_delay; }

    outcome process(const call& piece) override
    {
        if (d_whole)
            d_whole->process(piece.in<T>(), piece.ninput_items, piece.out<T>(),
                             piece.noutput_items, piece.stream, piece.pitches());
        else
            subtract_means(piece);
        return piece;
    }

    void reset() override
    {
        if (d_whole)
            d_whole->reset(0, stream());
        for (auto& mean : d_means)
            mean.reset(stream());
        d_history.clear(stream());
    }

private:
    static constexpr std::int64_t shortest_delay_of_means = 128;

    /// The means go to and fro between the output and scratch memory.
    void subtract_means(const call& piece)
    {
        const std::size_t count = piece.ninput_items;
        const auto x = d_history.view_rows(piece.in<T>(), piece.pitches().input);
        const pitched<T> output{piece.out<T>(), piece.pitches().output},
            turns[] = {output, {d_smooth.reserve<T>(where(), count * streams()), count}};
        pitched<const T> smooth{x.input, x.pitch};
        for (std::size_t i = 0; i < d_means.size(); i++) {
            const pitched<T> next = turns[i % 2];
            d_means[i].process(smooth.first, next.first, count, piece.stream,
                               {smooth.pitch, next.pitch});
            smooth = {next.first, next.pitch};
        }
        x.in_runs(-d_delay, count, [&](const T* delayed, std::size_t done, std::size_t run) {
            run_functor(queue_of(*this, piece), dsp::sub<native<T>>{},
                        {{delayed, x.pitch_at(std::int64_t(done) - d_delay)},
                         {smooth.first + done, smooth.pitch}},
                        {output.first + done, output.pitch}, run, streams());
        });
        d_history.advance(x.input, count, piece.stream, x.pitch);
    }

    std::int64_t d_delay;
    std::optional<polyphase_filter<T, float>> d_whole;
    std::vector<dsp::moving_average<T>> d_means;
    input_history d_history;
    scratch d_smooth;
};

} // namespace gr::cudsp::dsp::operations
