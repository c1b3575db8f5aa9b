// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/compound_filters.h"

#include "dsp/elementwise/parts.h"
#include "dsp/elementwise/run_functor.h"
#include "dsp/filter/designs.h"

namespace gr::cudsp::dsp
{

namespace
{

/// The whole blocker as one filter.
std::vector<float> dc_blocker_taps(std::size_t length, std::size_t means)
{
    std::vector<double> taps{-1};
    for (std::size_t mean = 0; mean < means; mean++) {
        std::vector<double> wider(taps.size() + length - 1);
        for (std::size_t i = 0; i < taps.size(); i++)
            for (std::size_t k = 0; k < length; k++)
                wider[i + k] += taps[i] / double(length);
        taps = wider;
    }
    taps[taps.size() / 2] += 1;
    return {taps.begin(), taps.end()};
}

constexpr std::int64_t shortest_delay_of_means = 128;

} // namespace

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

template <class Sample>
dc_blocker<Sample>::dc_blocker(const device& where, std::int64_t length, bool long_form)
    : d_device(where),
      d_delay((check_count("D", length, 1, limits::average_length) - 1) * (long_form ? 2 : 1)),
      d_history(where, sizeof(Sample), {std::size_t(d_delay)})
{
    const std::size_t means = long_form ? 4 : 2;
    if (d_delay < shortest_delay_of_means)
        d_whole.emplace(where, 1, 1, dc_blocker_taps(length, means));
    while (!d_whole && d_means.size() < means)
        d_means.emplace_back(where, length, Sample(1 / float(length)));
}

template <class Sample>
void dc_blocker<Sample>::process(const Sample* input, Sample* output, std::size_t count,
                                 stream_handle stream)
{
    if (d_whole) {
        d_whole->process(input, count, output, stream);
        return;
    }
    const Sample* smooth = input;
    Sample* turns[] = {output, d_smooth.reserve<Sample>(d_device, count)};
    for (std::size_t i = 0; i < d_means.size(); smooth = turns[i++ % 2])
        d_means[i].process(smooth, turns[i % 2], count, stream);
    d_history.view(input).in_runs(-d_delay, count, [&](auto delayed, auto done, auto run) {
        run_functor({d_device, stream}, sub<native<Sample>>{}, {delayed, smooth + done},
                    {output + done}, run);
    });
    d_history.advance(input, count, stream);
}

template <class Sample>
void dc_blocker<Sample>::reset(stream_handle stream)
{
    if (d_whole)
        d_whole->reset(0, stream);
    for (auto& mean : d_means)
        mean.reset(stream);
    d_history.clear(stream);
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
template class dc_blocker<float>;
template class dc_blocker<std::complex<float>>;

} // namespace gr::cudsp::dsp
