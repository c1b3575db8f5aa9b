// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/event_schedule.h"

#include "core/arguments.h"

#include <algorithm>

namespace gr::cudsp::radio
{
namespace
{

using dsp::channel_options, dsp::channel_update;

struct setting {
    std::optional<double> channel_update::*in_update;
    double channel_options::*of_receiver;
    double (dsp::channel::*of_link)(std::int64_t) const;
};

const setting& setting_named(const std::string& name)
{
    static const std::map<std::string, setting> all{
        {"noise_power", {&channel_update::noise_power, &channel_options::noise_power, {}}},
        {"frequency_offset_hz",
         {&channel_update::frequency_offset_hz, &channel_options::frequency_offset_hz, {}}},
        {"phase_noise_std",
         {&channel_update::phase_noise_std, &channel_options::phase_noise_std, {}}},
        {"linewidth_hz", {&channel_update::linewidth_hz, &channel_options::linewidth_hz, {}}},
        {"gain_db", {&channel_update::gain_db, {}, &dsp::channel::gain_db}},
        {"doppler_hz", {&channel_update::doppler_hz, {}, &dsp::channel::doppler_hz}}};
    return all.at(name);
}

channel_update update_to(double value, const event& change)
{
    const auto link = std::int64_t(change.link.value_or(0));
    return change.setting == "taps"
               ? dsp::changing(&channel_update::taps, change.taps, link)
               : dsp::changing(setting_named(change.setting).in_update, value, link);
}

} // namespace

double event_schedule::value_of(const event& change, const dsp::channel& channel)
{
    const setting& named = setting_named(change.setting);
    return named.of_link ? (channel.*named.of_link)(std::int64_t(change.link.value_or(0)))
                         : channel.options().*named.of_receiver;
}

void event_schedule::check(const event& change, const dsp::channel& channel) const
{
    constexpr std::int64_t most_waiting = 1 << 17;
    dsp::check_count("the number of events that wait at a receiver", std::int64_t(d_due.size()),
                     0, most_waiting);
    if (change.setting == "taps" && change.ramp_samples)
        throw std::invalid_argument("taps cannot be ramped; leave out over");
    channel.check(update_to(change.value, change));
}

std::uint64_t event_schedule::apply(std::uint64_t now, dsp::channel& channel,
                                    dsp::stream_handle stream)
{
    // Ramps go first, so that the next starts where one has ended.
    d_ramps.remove_if([&](const ramp& one) {
        const std::uint64_t passed = now - one.start, length = one.change.ramp_samples;
        const double left = double(length - passed) / double(length);
        if (passed == length || passed % one.step == 0)
            channel.update(
                update_to(one.change.value + left * (one.first_value - one.change.value),
                          one.change),
                stream);
        return passed == length;
    });
    for (; !d_due.empty() && d_due.begin()->first <= now; d_due.erase(d_due.begin())) {
        const event& change = d_due.begin()->second;
        d_ramps.remove_if([&](const ramp& one) {
            return one.change.setting == change.setting && one.change.link == change.link;
        });
        constexpr double least_steps = 2048, longest_step_seconds = 1e-3;
        const double step =
            std::min(change.ramp_samples / least_steps, longest_step_seconds * d_sample_rate);
        if (change.ramp_samples)
            d_ramps.push_back(
                {change, now, std::uint64_t(std::max(step, 1.0)), value_of(change, channel)});
        else
            channel.update(update_to(change.value, change), stream);
    }

    std::uint64_t steady = d_due.empty() ? UINT64_MAX : d_due.begin()->first - now;
    for (const ramp& one : d_ramps)
        steady = std::min({steady, one.step - (now - one.start) % one.step,
                           one.start + one.change.ramp_samples - now});
    return steady;
}

} // namespace gr::cudsp::radio
