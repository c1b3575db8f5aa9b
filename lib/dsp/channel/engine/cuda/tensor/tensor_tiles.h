// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/kernels.h"

namespace gr::cudsp::dsp
{

/// Whether the card suits run_on_tensor_cores(), and the build has its instructions.
bool has_tensor_tiles(const device& gpu);

/// Enqueues the whole channel, unless the ordinary cores would be quicker: then returns false.
bool run_on_tensor_cores(const channel_call& call, const queue& on);

} // namespace gr::cudsp::dsp
