// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/channel.h>

#include "dsp/channel/engine/tables.h"

namespace gr::cudsp::dsp
{

/// One receiver's options, checked and turned into what its kernels take.
class receiver_state
{
public:
    receiver_state(const channel_options& options, double sample_rate);

    const channel_options& options() const { return d_options; }
    const receiver_settings& settings() const { return d_settings; }
    bool sc16_input() const { return d_sc16_input; }
    bool sc16_output() const { return d_sc16_output; }

    /// Throws if any of the receiver's part of `changes` is bad.
    void check(const channel_update& changes) const;

    /// Applies checked changes from sample `now`.
    void update(const channel_update& changes, std::uint64_t now);

private:
    void set_frequency_offset(double hertz, std::uint64_t now);
    void set_linewidth(double hertz);

    channel_options d_options;
    double d_sample_rate;
    bool d_sc16_input, d_sc16_output;
    receiver_settings d_settings{};
};

} // namespace gr::cudsp::dsp
