// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/channel.h>

namespace gr::cudsp::radio
{

/// Samples of several antennas, each `stride` after the last.
struct antenna_rows {
    std::complex<float>* first;
    std::size_t antennas, stride, count;
};

/// A radio sends through `tx` or `source`, and hears through `rx`, `sink` or both.
struct radio_plan {
    std::string name;
    std::size_t num_tx, num_rx;
    std::vector<std::string> tx, rx; ///< an address for each antenna, or none
    dsp::channel_options receiver;

    /// Fills some of the rows, and returns how many samples: 0 at the end.
    std::function<std::size_t(const antenna_rows&)> source;
    std::function<void(const antenna_rows&)> sink;
};

struct link_plan {
    std::size_t from, to;
    dsp::channel_link link;
};

struct emulator_plan {
    std::vector<radio_plan> radios;
    std::vector<link_plan> links;
    double sample_rate;
    std::uint64_t most_samples;
    bool waits_for_all;   ///< no radio is ever absent, and a bad reply ends the run
    bool removes_latency; ///< for inputs that are all files
};

/// A change of a link's setting, or without a link of a receiver's.
struct event {
    std::size_t radio;
    std::optional<std::size_t> link;
    std::string setting; ///< as in dsp::channel_update
    double value;
    std::vector<std::complex<float>> taps;
    std::uint64_t ramp_samples;
};

} // namespace gr::cudsp::radio
