// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/channel.h>
#include <gr-cudsp/dsp/description.h>

/// A channel's settings of one number, for Python and scenarios, which give them by name.
namespace gr::cudsp::dsp
{

/// An update of one link or of its receiver. With no link: of the first, or of every receiver.
inline channel_update changing_link(std::optional<double> channel_update::*setting,
                                    double value, std::optional<std::int64_t> link)
{
    channel_update changes = changing(setting, value, link.value_or(0));
    changes.receiver_link = link;
    return changes;
}

struct named_setting {
    const char* name;
    std::optional<double> channel_update::*in_update;
    double channel_options::*of_receiver = nullptr;
    double (channel::*of_link)(std::int64_t) const = nullptr;

    double value_in(const channel& one, std::int64_t link) const
    {
        return of_receiver ? one.options(link).*of_receiver : (one.*of_link)(link);
    }
};

inline const std::vector<named_setting> named_settings{
    {"noise_power", &channel_update::noise_power, &channel_options::noise_power},
    {"frequency_offset_hz", &channel_update::frequency_offset_hz,
     &channel_options::frequency_offset_hz},
    {"phase_noise_std", &channel_update::phase_noise_std, &channel_options::phase_noise_std},
    {"linewidth_hz", &channel_update::linewidth_hz, &channel_options::linewidth_hz},
    {"gain_db", &channel_update::gain_db, nullptr, &channel::gain_db},
    {"doppler_hz", &channel_update::doppler_hz, nullptr, &channel::doppler_hz},
    {"delay_spread", &channel_update::delay_spread}}; // which cannot be read

} // namespace gr::cudsp::dsp
