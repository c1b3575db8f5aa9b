// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/spectrometer/spectrometer.h"

#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/elementwise/parts.h"
#include "dsp/elementwise/run_functor.h"
#include "dsp/spectral/spectrometer/kernels.h"

#include <climits>
#include <numeric>
#include <utility>

namespace gr::cudsp::dsp
{
namespace
{

/// GNU Radio's, which is zero at both ends. Sizes that leaves nothing of get no window.
std::vector<float> hann(std::size_t size)
{
    std::vector<float> window(size, 1);
    for (std::size_t n = 0; n < size && size > 2; n++)
        window[n] = float(0.5 - 0.5 * std::cos(2 * M_PI * double(n) / double(size - 1)));
    return window;
}

} // namespace

spectrometer::spectrometer(const device& where, std::int64_t fft_size, std::int64_t averages,
                           const std::vector<float>& window, std::int64_t overlap,
                           const std::string& mode, bool db, bool shift,
                           const std::string& input_type, double input_scale)
    : d_device(where),
      d_format(format(check_choice("input_type", input_type, {"fc32", "sc16", "sc8", "f32"}))),
      d_takes_max(check_choice("mode", mode, {"mean", "max"})), d_in_decibels(db),
      d_shift(shift), d_input_scale(check_finite("input_scale", input_scale)),
      d_plan(where, check_count("fft_size", fft_size, 1, limits::fft_size), true),
      d_hop(fft_size - check_count("overlap", overlap, 0, fft_size - 1)),
      d_history(where, std::max<std::size_t>(4, sample_bytes()), {size() - 1}),
      d_carry(where, size()), d_next_carry(where, size())
{
    set_averages(averages);
    set_window(window);
}

std::size_t spectrometer::sample_bytes() const
{
    return d_format == complex_floats ? 8 : d_format == complex_bytes ? 2 : 4;
}

void spectrometer::set_window(const std::vector<float>& window)
{
    if (!window.empty() && window.size() != size())
        reject("the length of window", std::to_string(window.size()),
               "fft_size, " + std::to_string(size()));
    std::vector<float> scaled =
        window.empty() ? hann(size()) : check_values("window", window, size());
    const double sum = std::accumulate(scaled.begin(), scaled.end(), 0.0);
    if (sum == 0)
        reject("the sum of window", "0", "another number, since the power is divided by it");
    for (float& weight : scaled)
        weight = float(weight * d_input_scale / sum);
    d_window = {d_device, scaled};
}

void spectrometer::set_averages(std::int64_t averages)
{
    d_averages = check_count("averages", averages, 1, INT_MAX);
}

std::size_t spectrometer::frames_for(std::size_t inputs) const
{
    return d_pending + inputs < size() ? 0 : (d_pending + inputs - size()) / d_hop + 1;
}

std::size_t spectrometer::outputs_for(std::size_t inputs) const
{
    const std::size_t frames = frames_for(inputs);
    return frames < owed() ? 0 : (frames - owed()) / d_averages + 1;
}

std::size_t spectrometer::inputs_for(std::size_t outputs) const
{
    return (owed() + (outputs - 1) * d_averages - 1) * d_hop + size() - d_pending;
}

void spectrometer::process(const void* input, std::size_t inputs, float* output,
                           stream_handle stream)
{
    const queue on{d_device, stream};
    switch (d_format) {
    case complex_floats:
        return take(static_cast<const cf32*>(input), inputs, output, on);
    case complex_shorts:
        return take(static_cast<const sc16*>(input), inputs, output, on);
    case real_floats:
        return take(static_cast<const float*>(input), inputs, output, on);
    case complex_bytes: // which the history cannot hold
        auto* widened = d_widened.reserve<sc16>(d_device, inputs);
        run_functor(on, char_to_short{}, {input}, {widened}, 2 * inputs);
        return take(widened, inputs, output, on);
    }
}

void spectrometer::finish(const void* last_sample, float* output, stream_handle stream)
{
    const std::size_t averages = std::exchange(d_averages, 1);
    d_pending = size() - 1;
    process(last_sample, 1, output, stream);
    d_averages = averages;
}

void spectrometer::reset(stream_handle stream)
{
    d_pending = d_carried = 0;
    if (d_will_finish)
        d_history.clear(stream);
}

template <class Sample>
void spectrometer::take(const Sample* input, std::size_t inputs, float* output, const queue& on)
{
    const auto kernel = choose(
        d_device, [] { return &spectrometer_cpu<Sample>; },
        [] { return &spectrometer_cuda<Sample>; });
    const unsigned bins = size();
    const std::size_t frames = frames_for(inputs);
    const auto take_frames = [&](std::size_t first, std::size_t count) {
        kernel(d_plan,
               {d_history.view(input), std::int64_t(first * d_hop - d_pending), bins,
                unsigned(d_hop), 0, d_window.data()},
               {count, d_averages, d_carried, owed(), bins, d_shift ? bins / 2 : 0, d_takes_max,
                d_in_decibels, d_carry.data(), d_next_carry.data(), output},
               d_totals, on);
        std::swap(d_carry, d_next_carry);
        output += count < owed() ? 0 : ((count - owed()) / d_averages + 1) * bins;
        d_carried = count < owed() ? d_carried + count : (count - owed()) % d_averages;
    };
    if (!d_plan.is_in_kernel())
        d_plan.in_batches(frames, take_frames);
    else if (frames)
        take_frames(0, frames);
    d_pending += inputs - frames * d_hop;
    const std::size_t kept = std::min(inputs, d_will_finish ? size() - 1 : d_pending);
    d_history.advance(input + inputs - kept, kept, on.stream);
}

} // namespace gr::cudsp::dsp
