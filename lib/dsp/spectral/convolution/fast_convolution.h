// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/filter/polyphase/kernels.h"

namespace gr::cudsp::dsp::polyphase
{

/// For a filter that does not interpolate: a kernel that gives each call to `direct` or to
/// FFTs, whichever is quicker. Sample is real only if the taps are.
template <class Sample, class Tap>
std::unique_ptr<kernel<Sample>> with_fast_convolution(std::unique_ptr<kernel<Sample>> direct,
                                                      const bank<Tap>& filter,
                                                      const device& where);

} // namespace gr::cudsp::dsp::polyphase
