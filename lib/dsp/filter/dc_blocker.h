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
class dc_blocker final : public operation
{
public:
    dc_blocker(const placement& at, std::int64_t length, bool long_form)
        : operation(at, {one_port<T>(), one_port<T>()}),
          d_delay((length - 1) * (long_form ? 2 : 1)),
          d_history(where(), sizeof(T), {std::size_t(d_delay)})
    {
        const std::size_t means = long_form ? 4 : 2;
        if (d_delay < shortest_delay_of_means)
            d_whole.emplace(where(), 1, 1, dc_blocker_taps(length, means));
        while (!d_whole && d_means.size() < means)
            d_means.emplace_back(where(), length, T(1 / float(length)));
    }

    std::int64_t group_delay() const { return d_delay; }

    outcome process(const call& piece) override
    {
        if (d_whole)
            d_whole->process(piece.in<T>(), piece.ninput_items, piece.out<T>(), piece.stream);
        else
            subtract_means(piece.in<T>(), piece.out<T>(), piece.ninput_items, piece.stream);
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

    void subtract_means(const T* input, T* output, std::size_t count, stream_handle on)
    {
        const T* smooth = input;
        T* turns[] = {output, d_smooth.reserve<T>(where(), count)};
        for (std::size_t i = 0; i < d_means.size(); smooth = turns[i++ % 2])
            d_means[i].process(smooth, turns[i % 2], count, on);
        d_history.view(input).in_runs(-d_delay, count, [&](auto delayed, auto done, auto run) {
            run_functor({where(), on}, dsp::sub<native<T>>{}, {delayed, smooth + done},
                        {output + done}, run);
        });
        d_history.advance(input, count, on);
    }

    std::int64_t d_delay;
    std::optional<polyphase_filter<T, float>> d_whole;
    std::vector<dsp::moving_average<T>> d_means;
    input_history d_history;
    scratch d_smooth;
};

} // namespace gr::cudsp::dsp::operations
