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
    explicit event_schedule(double sample_rate) : d_sample_rate(sample_rate) {}

    /// Throws if the channel would refuse it, or too many are waiting.
    void check(const event& change, const dsp::channel& channel) const;
    void add(std::uint64_t sample, const event& change) { d_due.emplace(sample, change); }

    /// Makes the changes of sample `now`, and returns how many samples pass before the next.
    std::uint64_t apply(std::uint64_t now, dsp::channel& channel, dsp::stream_handle stream);

    static double value_of(const event& change, const dsp::channel& channel);

private:
    struct ramp {
        event change;
        std::uint64_t start, step;
        double first_value;
    };

    double d_sample_rate;
    std::multimap<std::uint64_t, event> d_due;
    std::list<ramp> d_ramps;
};

} // namespace gr::cudsp::radio
