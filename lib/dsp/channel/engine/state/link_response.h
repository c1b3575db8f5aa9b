// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/channel.h>

#include "dsp/channel/engine/state/ray_table.h"
#include "dsp/channel/engine/tables.h"

namespace gr::cudsp::dsp
{

/// Checks the arguments of a frequency response. Returns the frequencies in cycles a sample.
std::vector<double> check_response(const link_entry& link,
                                   const std::vector<std::int64_t>& samples,
                                   const std::vector<double>& frequencies_hz);

/// All that a link's impulse response depends on, apart from its channel and its device.
struct link_response {
    channel_link link;
    link_entry entry; ///< its pointers are not used
    link_settings settings;
    std::vector<path_entry> paths;
    std::shared_ptr<const std::vector<std::complex<float>>> taps;
    std::shared_ptr<const ray_table> rays;
    std::size_t longest; ///< of a response, over all time

    channel::response operator()(const std::vector<std::int64_t>& samples) const;
    channel::path_list list_paths(const std::vector<std::int64_t>& samples) const;
    channel::response at_frequencies(const std::vector<std::int64_t>& samples,
                                     const std::vector<double>& frequencies_hz) const;
};

} // namespace gr::cudsp::dsp
