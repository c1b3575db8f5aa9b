// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/conversions.h>
#include <gr-cudsp/dsp/polyphase_filter.h>

#include "dsp/elementwise/inner_functors.h"
#include "dsp/elementwise/run_functor.h"
#include "dsp/filter/designs.h"
#include "dsp/operation/prelude.h"
#include "dsp/scratch.h"

#include <limits>

namespace gr::cudsp::dsp::operations
{

/// What the block's extension needs of a translating filter, whatever its types.
class tuned_operation : public operation
{
public:
    double center_freq() const { return d_center_freq; }

    /// Whether a setter has been called since this was last asked.
    bool take_change() { return std::exchange(d_has_changed, false); }

protected:
    using operation::operation;

    double d_center_freq = 0;
    bool d_has_changed = false;
};

/// Moves a band to 0 Hz, filters and decimates. The taps are moved up to the band, so that only
/// the outputs need mixing down.
template <class Sample, class Tap>
class translating_filter : public tuned_operation
{
public:
    void set_center_freq(double center_freq) { tune(d_taps, center_freq); }
    std::vector<Tap> taps() const { return d_taps; }
    void set_taps(const std::vector<Tap>& taps) { tune(taps, d_center_freq); }

    /// As fir_filter does, an array's filter holds the inputs that do not fill a step.
    item_counts plan(item_counts most) final
    {
        if (in_flowgraph())
            return operation::plan(most);
        return {most.ninput_items,
                d_filter.outputs_for(std::int64_t(most.ninput_items) - (d_decimation - 1))};
    }

    rate_ratio sample_ratio() const final { return {1, double(d_decimation)}; }

    outcome process(const call& piece) final
    {
        const queue on = queue_of(*this, piece);
        const std::size_t inputs = piece.ninput_items, outputs = piece.noutput_items;
        pitched<const void> input = input_rows(piece);
        if constexpr (std::is_integral_v<Sample>) {
            auto* widened = d_widened.reserve<float>(on.where, inputs * streams());
            run_functor(on, dsp::short_to_float{1}, {input}, {widened, inputs}, inputs,
                        streams());
            input = {widened, inputs};
        }
        auto* band = d_band.reserve<cfloat>(on.where, outputs * streams());
        d_filter.process(static_cast<const filter_input*>(input.first), inputs, band, outputs,
                         on.stream, {input.pitch, outputs});
        run_functor(on, dsp::mixer{d_local.turned(d_middle_tap)}, {{band, outputs}},
                    output_rows(piece), outputs, streams());
        d_local.advance(outputs);
        return piece;
    }

    void reset() final
    {
        start_run();
        d_local = {0, d_local.step};
    }

    /// The phase outlives a run, as stock's does.
    void start_run() final { d_filter.reset(0, stream()); }

    std::size_t tile_items() const final { return d_filter.batch(); }

protected:
    /// \param method also says which of GNU Radio's two it equals: the one without FFTs has the
    ///               phase of its middle tap
    translating_filter(const placement& at, std::int64_t decimation,
                       const std::vector<Tap>& taps, double center_freq, double sample_rate,
                       filter_method method)
        : tuned_operation(at, {one_port<Sample>(), one_port<cfloat>(),
                               item_counts{std::size_t(decimation), 1}}),
          d_decimation(decimation), d_sample_rate(sample_rate), d_method(method),
          d_filter(where(), 1, decimation, {1}, at.in_flowgraph ? 0 : decimation, method,
                   hold_streams())
    {
        if (!at.in_flowgraph)
            d_layout.step.reset();
        tune(taps, center_freq);
        d_has_changed = false;
    }

private:
    using filter_input = std::conditional_t<std::is_integral_v<Sample>, float, Sample>;

    /// The phase is continuous.
    void tune(const std::vector<Tap>& taps, double center_freq)
    {
        const angle64 step = to_angle(check_finite("center_freq", center_freq), d_sample_rate);
        d_filter.set_taps(moved_taps(taps, step), stream());
        d_local.step = -step * d_decimation;
        if (d_method != filter_method::quickest)
            d_middle_tap = to_angle(-0.5L * center_freq * (taps.size() - 1), d_sample_rate);
        d_taps = taps;
        d_center_freq = center_freq;
        d_has_changed = true;
    }

    std::int64_t d_decimation;
    double d_sample_rate;
    filter_method d_method;
    std::vector<Tap> d_taps;
    polyphase_filter<filter_input, cfloat> d_filter;
    oscillator d_local;
    angle64 d_middle_tap = 0;
    scratch d_widened, d_band;
};

template <class Sample, class Tap>
class freq_xlating_fir_filter final : public translating_filter<Sample, Tap>
{
public:
    freq_xlating_fir_filter(const placement& at, std::int64_t decimation,
                            const std::vector<Tap>& taps, double center_freq,
                            double sampling_freq)
        : translating_filter<Sample, Tap>(at, decimation, taps, center_freq,
                                          check_nonzero("sampling_freq", sampling_freq),
                                          filter_method::repeatable)
    {
    }
};

template <class Sample>
class freq_xlating_fft_filter final : public translating_filter<Sample, cfloat>
{
public:
    freq_xlating_fft_filter(const placement& at, std::int64_t decim,
                            const std::vector<cfloat>& taps, double center_freq,
                            double samp_rate)
        : translating_filter<Sample, cfloat>(at, decim, taps, center_freq,
                                             check_nonzero("samp_rate", samp_rate),
                                             filter_method::quickest)
    {
    }

    std::int64_t nthreads() const { return d_nthreads; }
    void set_nthreads(std::int64_t nthreads)
    {
        d_nthreads = check_count("nthreads", nthreads, 1, std::numeric_limits<int>::max());
    }

private:
    std::int64_t d_nthreads = 1;
};

} // namespace gr::cudsp::dsp::operations
