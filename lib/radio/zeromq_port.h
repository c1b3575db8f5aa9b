// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "radio/port.h"
#include "radio/sockets.h"

namespace gr::cudsp::radio
{

/// For the plan's `tx` and `rx`, of which either may be empty.
port open_zeromq(const radio_plan& plan, const context& shared);

} // namespace gr::cudsp::radio
