// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/device.h>

#include <memory>

namespace gr::cudsp::dsp
{

/// Zeroed host memory that `where` can read and write in place: page-locked for a GPU.
std::shared_ptr<void> allocate_pinned(const device& where, std::size_t bytes);

/// Returns when the work on `stream` is done, and throws if it failed.
void wait(const device& where, stream_handle stream = nullptr);

} // namespace gr::cudsp::dsp
