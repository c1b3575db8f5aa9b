// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/spectrometer/spectrometer.h"

#include "dsp/elementwise/inner_functors.h"
#include "dsp/elementwise/run_functor.h"
#include "dsp/spectral/spectrometer/kernels.h"

#include <numeric>
#include <utility>

namespace gr::cudsp::dsp::operations
{
namespace
{

constexpr sample_type sample_of_format[] = {
    sample_type_of<cfloat>(), sample_type_of<sc16>(), {'b', 2, true}, sample_type_of<float>()};

/// GNU Radio's, which is zero at both ends. Sizes that leaves nothing of get no window.
std::vector<float> hann(std::size_t size)
{
    std::vector<float> window(size, 1);
    for (std::size_t n = 0; n < size && size > 2; n++)
        window[n] = float(0.5 - 0.5 * std::cos(2 * M_PI * double(n) / double(size - 1)));
    return window;
}

} // namespace

spectrometer::spectrometer(const placement& at, std::int64_t fft_size, std::int64_t averages,
                           const std::vector<float>& window, std::int64_t overlap,
                           const std::string& mode, bool db, bool shift,
                           const std::string& input_type, double input_scale)
    : operation(at, {{}, one_port<float>(fft_size), std::nullopt}),
      d_format(format(check_choice("input_type", input_type, {"fc32", "sc16", "sc8", "f32"}))),
      d_takes_max(check_choice("mode", mode, {"mean", "max"})), d_in_decibels(db),
      d_shift(shift), d_input_scale(check_finite("input_scale", input_scale)),
      d_plan(where(), fft_size, true),
      d_hop(fft_size - check_count("overlap", overlap, 0, fft_size - 1)), d_averages(averages),
      d_history(where(), std::max<std::size_t>(4, sample_of_format[d_format].bytes),
                {size() - 1}, hold_streams()),
      d_carry(where(), streams() * size()), d_next_carry(where(), streams() * size())
{
    d_layout.inputs = one_port(sample_of_format[d_format]);
    d_layout.makes_vectors = true;
    d_layout.places_tags = true;
    set_window(window);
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
    d_window = {where(), scaled};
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

item_counts spectrometer::plan(item_counts most)
{
    if (most.ninput_items && is_at_last_sample())
        return {1, 1};
    std::size_t inputs = most.ninput_items - std::min(held(), most.ninput_items);
    if (outputs_for(inputs) >= most.noutput_items)
        inputs = std::min(inputs, inputs_for(most.noutput_items));
    return {inputs, outputs_for(inputs)};
}

// The last spectrum is of the open group, and of a frame that ends with the last sample.
// Padding with zeros would splatter.
outcome spectrometer::process(const call& piece)
{
    const std::size_t averages = d_averages;
    if (d_is_last_call) {
        d_averages = 1;
        d_pending = size() - 1;
    }
    take_any_format(piece);
    d_averages = averages;
    return piece;
}

void spectrometer::reset()
{
    d_pending = d_carried = 0;
    if (d_flushes)
        d_history.clear(stream());
}

// The scheduler sizes the input's buffer by it, so it is not steeper than is useful.
rate_ratio spectrometer::sample_ratio() const
{
    const std::size_t useful = where().is_gpu() ? 1 << 20 : 1 << 15;
    return {1, double(std::min(group_samples(), std::max(useful, d_hop)))};
}

std::size_t spectrometer::inputs_required() const
{
    return is_at_last_sample() ? 1 : 1 + held();
}

std::size_t spectrometer::output_of(std::size_t input) const
{
    const std::size_t in_group = d_carried * d_hop + d_pending + input;
    return (2 * in_group + group_samples()) / (2 * group_samples());
}

void spectrometer::take_any_format(const call& piece)
{
    const std::size_t pitch = piece.pitches().input;
    switch (d_format) {
    case complex_floats:
        return take(piece.in<cf32>(), pitch, piece);
    case complex_shorts:
        return take(piece.in<sc16>(), pitch, piece);
    case real_floats:
        return take(piece.in<float>(), pitch, piece);
    case complex_bytes: // which the history cannot hold
        const std::size_t inputs = piece.ninput_items;
        auto* widened = d_widened.reserve<sc16>(where(), streams() * inputs);
        run_functor(queue_of(*this, piece), char_to_short{}, {{piece.inputs[0], 2 * pitch}},
                    {widened, 2 * inputs}, 2 * inputs, streams());
        return take(widened, inputs, piece);
    }
}

template <class Sample>
void spectrometer::take(const Sample* input, std::size_t pitch, const call& piece)
{
    const queue on = queue_of(*this, piece);
    const std::size_t inputs = piece.ninput_items;
    auto* output = piece.out<float>();
    const auto kernel = CUDSP_KERNEL(where(), spectrometer, <Sample>);
    const unsigned bins = size();
    const std::size_t frames = frames_for(inputs);
    const auto take_frames = [&](std::size_t first, std::size_t count) {
        kernel(d_plan,
               {d_history.view_rows(input, pitch), std::int64_t(first * d_hop - d_pending),
                bins, unsigned(d_hop), 0, d_window.data()},
               {count, d_averages, d_carried, owed(), bins, d_shift ? bins / 2 : 0, d_takes_max,
                d_in_decibels, d_carry.data(), d_next_carry.data(), output, streams(),
                piece.pitches().output},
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
    const std::size_t kept = std::min(inputs, d_flushes ? size() - 1 : d_pending);
    d_history.advance(input + inputs - kept, kept, on.stream, pitch);
}

} // namespace gr::cudsp::dsp::operations
