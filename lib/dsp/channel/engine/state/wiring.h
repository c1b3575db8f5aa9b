// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/channel.h>

namespace gr::cudsp::dsp
{

/// Which inputs each of a channel's links takes, and which receiver hears it.
struct CUDSP_API wiring {
    struct link_ports {
        int first_input, receiver;
    };

    /// Its links follow one another.
    struct receiver_ports {
        int first_output, antennas, link_count;
    };

    std::vector<link_ports> links;
    std::vector<receiver_ports> receivers;
    int inputs = 0, outputs = 0;
    bool shares_inputs = false; ///< some sender has several links

    /// Throws if the links do not fit together, or are too many.
    wiring(const std::vector<channel_link>& given, const channel_options& options);
};

} // namespace gr::cudsp::dsp
