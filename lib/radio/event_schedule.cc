// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/event_schedule.h"

#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/channel/link/link_description.h"
#include "dsp/channel/named_settings.h"

#include <algorithm>

namespace gr::cudsp::radio
{
namespace
{

using dsp::channel_options, dsp::channel_update;

/// Of the input, past each link's own delay: so much longer a delay finds its samples at once.
constexpr std::int64_t spare_input = 4096;

/// Where a ramp in decibels starts if there is no noise.
constexpr double no_noise_db = -150;

const dsp::named_setting& setting_named(const std::string& name)
{
    return dsp::find_by_name(dsp::named_settings, name == "noise_db" ? "noise_power" : name);
}

std::int64_t link_of(const event& change) { return std::int64_t(change.link.value_or(0)); }

/// Whether a link can take it depends on the link's kind.
bool depends_on_profile(const event& change)
{
    return change.setting == "taps" || change.setting == "doppler_hz";
}

bool ends_ramp(const event& change, const event& ramp)
{
    const auto is_noise = [](const event& one) { return one.setting.rfind("noise_", 0) == 0; };
    return change.link == ramp.link &&
           (change.setting == ramp.setting || (is_noise(change) && is_noise(ramp)) ||
            (change.profile && depends_on_profile(ramp)));
}

} // namespace

event_schedule::event_schedule(dsp::channel& channel, const std::vector<link_plan>& links,
                               double sample_rate)
    : d_channel(channel), d_links(links), d_sample_rate(sample_rate)
{
    for (std::size_t number = 0; number < links.size(); number++) {
        const auto link = std::int64_t(number);
        channel.update(update_to(channel.gain_db(link), {0, number, "gain_db"}));
        channel.keep_input(channel.delay(link) + spare_input, link);
    }
}

channel_update event_schedule::update_to(double value, const event& change) const
{
    if (change.setting == "taps")
        return dsp::changing(&channel_update::taps, change.taps, link_of(change));
    if (change.setting == "noise_db")
        value = std::pow(10.0, dsp::check_range("noise_db", value, -300, 300) / 10);
    if (change.setting == "gain_db")
        value += d_links.at(link_of(change)).level_db;
    return dsp::changing(setting_named(change.setting).in_update, value, link_of(change));
}

double event_schedule::value_of(const event& change) const
{
    if (change.setting == "delay")
        return double(d_channel.delay(link_of(change)));
    const double value = setting_named(change.setting).value_in(d_channel, link_of(change));
    if (change.setting == "noise_db")
        return value > 0 ? 10 * std::log10(value) : no_noise_db;
    return change.setting == "gain_db" ? value - d_links.at(link_of(change)).level_db : value;
}

/// Tries a waiting event on the profile that its link will then have. If it is a profile, tries
/// the link's later events on it.
void event_schedule::check_among_profiles(waiting added) const
{
    const event& change = added->second;
    const auto is_profile = [&](const auto& one) {
        return one.second.link == change.link && one.second.profile;
    };
    const auto last =
        std::find_if(std::make_reverse_iterator(std::next(added)), d_due.rend(), is_profile);
    if (last == d_due.rend())
        return d_channel.check(update_to(change.value, change));
    channel_options options;
    options.seed = 0;
    const dsp::channel trial({*last->second.profile}, d_sample_rate, options,
                             dsp::device::cpu());
    const auto end = change.profile ? std::find_if(std::next(added), d_due.end(), is_profile)
                                    : std::next(added);
    for (auto one = added; one != end; ++one) {
        if (one->second.link != change.link || !depends_on_profile(one->second))
            continue;
        channel_update update = update_to(one->second.value, one->second);
        update.link = 0;
        trial.check(update);
    }
}

event_schedule::waiting event_schedule::add(std::uint64_t sample, const event& change)
{
    constexpr std::int64_t most_waiting = 1 << 17;
    dsp::check_count("the number of events that wait at a receiver", std::int64_t(d_due.size()),
                     0, most_waiting);
    if (change.ramp_samples &&
        (change.setting == "taps" || change.setting == "delay" || change.profile))
        throw std::invalid_argument(change.setting + " cannot be ramped; leave out over");
    const auto added = d_due.emplace(sample, change);
    d_profiles_due += change.profile.has_value();
    try {
        if (change.setting == "delay")
            dsp::check_whole("delay", change.value, 0, dsp::limits::link_delay);
        else if (change.profile || (d_profiles_due && depends_on_profile(change)))
            check_among_profiles(added);
        else
            d_channel.check(update_to(change.value, change));
    } catch (...) {
        remove(added);
        throw;
    }
    return added;
}

void event_schedule::remove(waiting which)
{
    d_profiles_due -= which->second.profile.has_value();
    d_due.erase(which);
}

void event_schedule::prepare_for(const event& change, dsp::stream_handle stream)
{
    if (change.setting == "delay")
        d_channel.keep_input(std::int64_t(change.value) + spare_input, link_of(change), stream);
}

/// A fading profile whose name gives no Doppler keeps the link's.
void event_schedule::replace_profile(const event& change, dsp::stream_handle stream)
{
    dsp::link_description given = change.profile.value().description();
    if (given.kind == dsp::link_kind::paths && given.doppler_hz == 0 && given.rays.empty() &&
        !given.clusters)
        given.doppler_hz = d_channel.doppler_hz(link_of(change));
    const dsp::channel_link profile(std::move(given));
    d_channel.replace_paths(profile, link_of(change), stream);
    d_links[link_of(change)].link = profile;
}

void event_schedule::start(const event& change, std::uint64_t now, dsp::stream_handle stream)
{
    d_ramps.remove_if([&](const ramp& one) { return ends_ramp(change, one.change); });
    constexpr double least_steps = 2048, longest_step_seconds = 1e-3;
    const double step =
        std::min(change.ramp_samples / least_steps, longest_step_seconds * d_sample_rate);
    if (change.ramp_samples)
        d_ramps.push_back({change, now, std::uint64_t(std::max(step, 1.0)), value_of(change)});
    else if (change.profile)
        replace_profile(change, stream);
    else if (change.setting == "delay")
        d_channel.set_delay(std::int64_t(change.value), link_of(change), stream);
    else
        d_channel.update(update_to(change.value, change), stream);
}

std::uint64_t event_schedule::apply(std::uint64_t now, dsp::stream_handle stream)
{
    // Ramps go first, so that the next starts where one has ended.
    d_ramps.remove_if([&](const ramp& one) {
        const std::uint64_t passed = now - one.start, length = one.change.ramp_samples;
        const double left = double(length - passed) / double(length);
        if (passed == length || (passed && passed % one.step == 0))
            d_channel.update(
                update_to(one.change.value + left * (one.first_value - one.change.value),
                          one.change),
                stream);
        return passed == length;
    });
    for (; !d_due.empty() && d_due.begin()->first <= now; remove(d_due.begin()))
        start(d_due.begin()->second, now, stream);

    std::uint64_t steady = d_due.empty() ? UINT64_MAX : d_due.begin()->first - now;
    for (const ramp& one : d_ramps)
        steady = std::min({steady, one.step - (now - one.start) % one.step,
                           one.start + one.change.ramp_samples - now});
    return steady;
}

} // namespace gr::cudsp::radio
