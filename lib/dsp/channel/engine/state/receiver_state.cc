// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/engine/state/receiver_state.h"

#include "core/arguments.h"
#include "dsp/channel/engine/state/stream_rows.h"

namespace gr::cudsp::dsp
{
namespace
{

constexpr double largest = 1e30; // within float, with room for the samples that it scales

} // namespace

receiver_state::receiver_state(const channel_options& options, double sample_rate, int number)
    : d_options(options), d_sample_rate(check_positive("sample_rate", sample_rate)),
      d_sc16_input(check_choice("input_type", options.input_type, {"fc32", "sc16"})),
      d_sc16_output(check_choice("output_type", options.output_type, {"fc32", "sc16"}))
{
    restart(options.seed.value(), options.start_sample);
    check_range("input_scale", options.input_scale, -largest, largest);
    d_rows[0].output_scale =
        check_range("output_scale", options.output_scale, -largest, largest);
    d_rows[0].truncate = check_choice("rounding", options.rounding, {"nearest", "truncate"});
    d_rows[0].number = number;

    channel_update initial;
    initial.noise_power = options.noise_power;
    initial.frequency_offset_hz = options.frequency_offset_hz;
    initial.phase_noise_std = options.phase_noise_std;
    initial.linewidth_hz = options.linewidth_hz;
    check(initial);
    update(initial, {}, 0);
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

void receiver_state::update(const channel_update& changes, const std::vector<double>& each,
                            std::uint64_t now)
{
    const auto change = [&](const std::optional<double>& value, double& shown,
                            const auto& set) {
        shown = value.value_or(shown);
        change_rows(d_rows, value, each, set);
    };
    change(changes.noise_power, d_options.noise_power,
           [](auto& row, double power) { row.noise_amplitude = std::sqrt(power); });
    change(changes.phase_noise_std, d_options.phase_noise_std,
           [](auto& row, double radians) { row.white_phase_turns = radians / (2 * M_PI); });
    change(changes.frequency_offset_hz, d_options.frequency_offset_hz,
           [&](auto& row, double hertz) { set_frequency_offset(row, hertz, now); });
    change(changes.linewidth_hz, d_options.linewidth_hz,
           [&](auto& row, double hertz) { set_linewidth(row, hertz); });
}

void receiver_state::restart(std::int64_t seed, std::int64_t start_sample)
{
    d_options.start_sample = check_count("start_sample", start_sample, 0, INT64_MAX);
    d_options.seed = seed;
    for (receiver_settings& row : d_rows) {
        row.seed = seed;
        row.offset_origin = 0;
        row.has_offset = row.offset_per_sample != 0;
        row.has_wiener = row.wiener_per_unit != 0;
    }
}

void receiver_state::set_frequency_offset(receiver_settings& row, double hertz,
                                          std::uint64_t now) const
{
    // Long double keeps all 64 bits of the step, so the phase is right at sample 10^13 too.
    const long double turns = std::remainderl(hertz, d_sample_rate) / d_sample_rate;
    const auto magnitude = static_cast<std::uint64_t>(std::round(std::abs(turns) * 0x1p64L));
    const std::uint64_t per_sample = turns < 0 ? -magnitude : magnitude;
    row.offset_origin += (row.offset_per_sample - per_sample) * now;
    row.offset_per_sample = per_sample;
    row.has_offset = row.offset_origin != 0 || per_sample != 0;
}

void receiver_state::set_linewidth(receiver_settings& row, double hertz) const
{
    const double step_turns = std::sqrt(hertz / d_sample_rate / (2 * M_PI));
    row.wiener_per_unit = std::llround(step_turns * 0x1p64 / wiener_units);
    // Once the phase has walked, it stays where it is when the linewidth goes back to 0.
    row.has_wiener = row.has_wiener || row.wiener_per_unit != 0;
}

} // namespace gr::cudsp::dsp
