// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/device.h>

namespace gr::cudsp::dsp
{

/// Where a kernel is enqueued. CPU kernels take one too, so both kinds have one signature.
struct queue {
    device where;
    stream_handle stream = nullptr;
};

} // namespace gr::cudsp::dsp
