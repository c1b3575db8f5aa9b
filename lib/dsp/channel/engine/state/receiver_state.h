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
    receiver_state(const channel_options& options, double sample_rate, int number);

    /// These two are the first stream's.
    const channel_options& options() const { return d_options; }
    const receiver_settings& settings() const { return d_rows[0]; }

    /// See stream_rows. They all have the first stream's seed.
    const std::vector<receiver_settings>& rows() const { return d_rows; }

    bool sc16_input() const { return d_sc16_input; }
    bool sc16_output() const { return d_sc16_output; }

    /// Throws if any of the receiver's part of `changes` is bad.
    void check(const channel_update& changes) const;

    /// Applies checked changes from sample `now`. See change_rows() for `each`.
    void update(const channel_update& changes, const std::vector<double>& each,
                std::uint64_t now);
    void restart(std::int64_t seed, std::int64_t start_sample);

private:
    void set_frequency_offset(receiver_settings& row, double hertz, std::uint64_t now) const;
    void set_linewidth(receiver_settings& row, double hertz) const;

    channel_options d_options;
    double d_sample_rate;
    bool d_sc16_input, d_sc16_output;
    std::vector<receiver_settings> d_rows = {receiver_settings{}};
};

} // namespace gr::cudsp::dsp
