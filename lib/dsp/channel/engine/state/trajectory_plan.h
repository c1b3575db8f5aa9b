// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/tables.h"

/// A link's trajectory at a sample rate.
namespace gr::cudsp::dsp
{

/// All but the pointers.
trajectory_entry plan_trajectory(const link_description& link, double sample_rate);

/// The Doppler, in cycles a sample, whose grid is fine enough for the trajectory.
double equivalent_doppler(const link_description& link, double sample_rate);

/// The samples whose grid points serve `samples`, since a hold reads the lag at its middle.
inline sample_range whole_holds(sample_range samples)
{
    constexpr int hold = trajectory_entry::longest_hold;
    return {round_down(samples.first, hold),
            round_up(int(samples.first % hold) + samples.count, hold)};
}

} // namespace gr::cudsp::dsp
