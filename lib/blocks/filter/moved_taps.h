// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "blocks/base/ports.h"
#include "dsp/phase.h"

namespace gr::cudsp
{

/// The filter whose passband is `step` a sample higher.
template <class Tap>
std::vector<gr_complex> moved_taps(const std::vector<Tap>& taps, dsp::angle64 step)
{
    std::vector<gr_complex> moved(dsp::check_values("taps", taps, dsp::limits::taps).size());
    for (std::size_t k = 0; k < taps.size(); k++)
        moved[k] = std::complex<double>(taps[k]) * std::polar(1.0, dsp::to_radians(k * step));
    return moved;
}

} // namespace gr::cudsp
