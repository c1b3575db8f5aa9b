// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "radio/plan.h"

#include <list>
#include <map>

namespace gr::cudsp::radio
{

/// The changes that are still to come to one receiver's channel. Their links count within it.
class event_schedule
{
public:
    using waiting = std::multimap<std::uint64_t, event>::const_iterator;

    /// Adds each link's level_db to its gain in `channel`, which must outlive this.
    event_schedule(dsp::channel& channel, const std::vector<link_plan>& links,
                   double sample_rate);

    /// Throws if the channel would refuse it when its time comes, or too many are waiting.
    waiting add(std::uint64_t sample, const event& change);
    void remove(waiting which);

    /// Keeps the input that a longer delay, or a longer profile, will read.
    void prepare_for(const event& change, dsp::stream_handle stream);

    /// Makes the changes of sample `now`, and returns how many samples pass before the next.
    std::uint64_t apply(std::uint64_t now, dsp::stream_handle stream);

    double value_of(const event& change) const;

    /// As it was given, or as the last change of its profile has left it.
    const dsp::channel_link& link(std::size_t number) const { return d_links[number].link; }

private:
    struct ramp {
        event change;
        std::uint64_t start, step;
        double first_value;
    };

    dsp::channel_update update_to(double value, const event& change) const;
    void check_among_profiles(waiting added) const;
    void start(const event& change, std::uint64_t now, dsp::stream_handle stream);
    void replace_profile(const event& change, dsp::stream_handle stream);

    dsp::channel& d_channel;
    std::vector<link_plan> d_links;
    double d_sample_rate;
    std::multimap<std::uint64_t, event> d_due;
    std::size_t d_profiles_due = 0;
    std::list<ramp> d_ramps;
};

} // namespace gr::cudsp::radio
