// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/frame/common/frame_kernel.h"

namespace gr::cudsp::dsp
{

/// Only the size of a sample matters: 4, 8 or 16 bytes.
std::unique_ptr<frame_kernel> make_transpose_cpu(const frame_shape& from,
                                                 std::size_t sample_bytes);
std::unique_ptr<frame_kernel> make_transpose_cuda(const frame_shape& from,
                                                  std::size_t sample_bytes);

} // namespace gr::cudsp::dsp
