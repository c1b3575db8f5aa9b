// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/compound_filters.h"

#include "dsp/elementwise/parts.h"
#include "dsp/elementwise/run_functor.h"
#include "dsp/filter/designs.h"

namespace gr::cudsp::dsp
{

template <class Sample>
translating_filter<Sample>::translating_filter(const device& where, std::int64_t decimation,
                                               double sample_rate, filter_method method)
    : d_device(where), d_decimation(decimation),
      d_sample_rate(check_nonzero(
          method == filter_method::direct ? "sampling_freq" : "samp_rate", sample_rate)),
      d_method(method),
      d_filter(where, 1, decimation, {1}, 0,
               method == filter_method::direct ? filter_method::repeatable : method)
{
}

template <class Sample>
void translating_filter<Sample>::tune(const std::vector<std::complex<float>>& taps,
                                      double center_freq, stream_handle stream)
{
    const angle64 step = to_angle(check_finite("center_freq", center_freq), d_sample_rate);
    d_filter.set_taps(moved_taps(taps, step), stream);
    d_local.step = -step * d_decimation;
    if (d_method == filter_method::direct)
        d_middle_tap = to_angle(-0.5L * center_freq * (taps.size() - 1), d_sample_rate);
}

template <class Sample>
void translating_filter<Sample>::process(const Sample* input, std::complex<float>* output,
                                         std::size_t outputs, stream_handle stream)
{
    auto* band = d_band.reserve<std::complex<float>>(d_device, outputs);
    d_filter.process(input, outputs * d_decimation, band, outputs, stream);
    run_functor({d_device, stream}, mixer{d_local.turned(d_middle_tap)}, {band}, {output},
                outputs);
    d_local.advance(outputs);
}

analytic_filter::analytic_filter(const device& where, const std::vector<float>& taps)
    : d_device(where), d_delay(taps.size() / 2), d_filter(where, 1, 1, taps),
      d_history(where, sizeof(float), {d_delay})
{
}

void analytic_filter::process(const float* input, std::complex<float>* output,
                              std::size_t count, stream_handle stream)
{
    auto* transform = d_transform.reserve<float>(d_device, count);
    d_filter.process(input, count, transform, stream);
    d_history.view(input).in_runs(
        -std::int64_t(d_delay), count, [&](auto delayed, auto done, auto run) {
            interleave(d_device, delayed, transform + done, output + done, run, stream);
        });
    d_history.advance(input, count, stream);
}

void analytic_filter::reset(stream_handle stream)
{
    d_filter.reset(0, stream);
    d_history.clear(stream);
}

template class translating_filter<float>;
template class translating_filter<std::complex<float>>;

} // namespace gr::cudsp::dsp
