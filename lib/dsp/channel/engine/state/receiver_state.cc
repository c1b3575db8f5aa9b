// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/state/receiver_state.h"

#include "core/arguments.h"

namespace gr::cudsp::dsp
{
namespace
{

constexpr double largest = 1e30; // within float, with room for the samples that it scales

} // namespace

receiver_state::receiver_state(const channel_options& options, double sample_rate)
    : d_options(options), d_sample_rate(check_positive("sample_rate", sample_rate)),
      d_sc16_input(check_choice("input_type", options.input_type, {"fc32", "sc16"})),
      d_sc16_output(check_choice("output_type", options.output_type, {"fc32", "sc16"}))
{
    check_count("start_sample", options.start_sample, 0, INT64_MAX);
    check_range("input_scale", options.input_scale, -largest, largest);
    d_settings.output_scale =
        check_range("output_scale", options.output_scale, -largest, largest);
    d_settings.truncate = check_choice("rounding", options.rounding, {"nearest", "truncate"});
    d_settings.seed = options.seed.value();

    channel_update initial;
    initial.noise_power = options.noise_power;
    initial.frequency_offset_hz = options.frequency_offset_hz;
    initial.phase_noise_std = options.phase_noise_std;
    initial.linewidth_hz = options.linewidth_hz;
    check(initial);
    update(initial, 0);
}

void receiver_state::check(const channel_update& changes) const
{
    if (changes.noise_power)
        check_range("noise_power", *changes.noise_power, 0, largest);
    if (changes.phase_noise_std)
        check_range("phase_noise_std", *changes.phase_noise_std, 0, 1e3);
    if (changes.frequency_offset_hz)
        check_finite("frequency_offset_hz", *changes.frequency_offset_hz);
    if (changes.linewidth_hz)
        check_range("linewidth_hz", *changes.linewidth_hz, 0, d_sample_rate);
}

void receiver_state::update(const channel_update& changes, std::uint64_t now)
{
    d_options.noise_power = changes.noise_power.value_or(d_options.noise_power);
    d_options.phase_noise_std = changes.phase_noise_std.value_or(d_options.phase_noise_std);
    d_settings.noise_amplitude = std::sqrt(d_options.noise_power);
    d_settings.white_phase_turns = d_options.phase_noise_std / (2 * M_PI);
    if (changes.frequency_offset_hz)
        set_frequency_offset(*changes.frequency_offset_hz, now);
    if (changes.linewidth_hz)
        set_linewidth(*changes.linewidth_hz);
}

void receiver_state::set_frequency_offset(double hertz, std::uint64_t now)
{
    d_options.frequency_offset_hz = hertz;
    // Long double keeps all 64 bits of the step, so the phase is right at sample 10^13 too.
    const long double turns = std::remainderl(hertz, d_sample_rate) / d_sample_rate;
    const auto magnitude = static_cast<std::uint64_t>(std::round(std::abs(turns) * 0x1p64L));
    const std::uint64_t per_sample = turns < 0 ? -magnitude : magnitude;
    d_settings.offset_origin += (d_settings.offset_per_sample - per_sample) * now;
    d_settings.offset_per_sample = per_sample;
    d_settings.has_offset = d_settings.offset_origin != 0 || per_sample != 0;
}

void receiver_state::set_linewidth(double hertz)
{
    d_options.linewidth_hz = hertz;
    const double step_turns = std::sqrt(hertz / d_sample_rate / (2 * M_PI));
    d_settings.wiener_per_unit = std::llround(step_turns * 0x1p64 / wiener_units);
    // Once the phase has walked, it stays where it is when the linewidth goes back to 0.
    d_settings.has_wiener = d_settings.has_wiener || d_settings.wiener_per_unit != 0;
}

} // namespace gr::cudsp::dsp
