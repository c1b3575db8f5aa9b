// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "radio/port.h"

namespace gr::cudsp::radio
{

/// What the radios share. Clients take the layout and the clock of the server that joined last.
struct rfsim_network {
    std::atomic<char> layout{0};
    __int128 clock_lead = 0;     ///< its stamps less stream time, in ticks
    clock::duration awake_for{}; ///< see time_awake()
};

/// Both directions of the plan's `rfsim`.
port open_rfsim(const radio_plan& plan, const std::shared_ptr<rfsim_network>& network,
                const dsp::device& where);

} // namespace gr::cudsp::radio
