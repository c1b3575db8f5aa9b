// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/channel.h>

#include <pmt/pmt.h>

namespace gr::cudsp
{

/// Reads a dict of settings, or one (name . value) pair as GNU Radio's widgets send.
/// Throws std::invalid_argument for anything else.
dsp::channel_update parse_channel_command(const pmt::pmt_t& command);

} // namespace gr::cudsp
