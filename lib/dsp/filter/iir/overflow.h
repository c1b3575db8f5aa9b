// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/wide.h"

#include <cmath>

namespace gr::cudsp::dsp
{

/// Whether a recursion's state would be NaN or infinite as a sample. A double can be far past
/// that and still be finite, and would then take very long to decay.
inline constexpr auto has_overflowed = [](auto state) {
    const cf32 sample = to_cf32(narrow(state));
    return !std::isfinite(sample.re) || !std::isfinite(sample.im);
};

} // namespace gr::cudsp::dsp
