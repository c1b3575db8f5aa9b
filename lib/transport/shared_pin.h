// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/device.h>

#include <gnuradio/buffer.h>

namespace gr::cudsp::transport
{

/// Pins a stock double-mapped buffer. All its readers share one pinning, which ends with the
/// last of them. Null if the system cannot pin it; copies then still work, more slowly.
std::shared_ptr<void> pin_stock_buffer(const gr::buffer_sptr& buffer, const dsp::device& gpu);

} // namespace gr::cudsp::transport
