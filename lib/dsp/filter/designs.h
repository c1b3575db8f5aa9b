// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/phase.h"

/// The taps that blocks and array operations make of their arguments, as GNU Radio does.
namespace gr::cudsp::dsp
{

/// The filter whose passband is `step` a sample higher.
template <class Tap>
std::vector<std::complex<float>> moved_taps(const std::vector<Tap>& taps, angle64 step)
{
    std::vector<std::complex<float>> moved(check_values("taps", taps, limits::taps).size());
    for (std::size_t k = 0; k < taps.size(); k++)
        moved[k] = std::complex<double>(taps[k]) * std::polar(1.0, to_radians(k * step));
    return moved;
}

/// A rational resampler. Given no taps, it has its reduced ratio and a designed filter.
struct CUDSP_API resampler_design {
    resampler_design(std::int64_t interpolation, std::int64_t decimation, bool has_taps,
                     double fractional_bw);

    template <class Tap>
    std::vector<Tap> or_designed(const std::vector<Tap>& taps) const
    {
        return taps.empty() ? std::vector<Tap>(designed.begin(), designed.end()) : taps;
    }

    unsigned up, down;
    std::vector<float> designed;
};

/// Stock makes an output once this many inputs follow its window. At -1 it reads one too early.
inline std::int64_t stock_lookahead(std::int64_t up, std::int64_t down)
{
    return 2 * down / up - 1;
}

/// A whole DC blocker, with so many means in series, as one filter.
std::vector<float> dc_blocker_taps(std::size_t length, std::size_t means);

/// As SciPy's b and a.
struct recursive_taps {
    std::vector<double> forward, backward;
};

recursive_taps deemphasis_taps(double fs, double tau);
recursive_taps preemphasis_taps(double fs, double tau, double fh);

/// An even `ntaps` is raised by one. `window` and `param` are as for check_window().
std::vector<float> hilbert_taps(std::int64_t ntaps, std::int64_t window, double param);

} // namespace gr::cudsp::dsp
