// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <cstdint>

/// GNU Radio's windows, for filters with an odd number of taps.
namespace gr::cudsp::dsp
{

/// With the numbers of fft::window::win_type.
enum class window_type {
    hamming,
    hann,
    blackman,
    rectangular,
    kaiser,
    blackman_harris,
    bartlett,
    flat_top,
    nuttall,
    nuttall_cfd,
    welch,
    parzen,
    exponential,
    riemann,
    gaussian,
    tukey
};

/// The window of that number. Throws std::invalid_argument if there is none, or if `param`,
/// which shapes the Kaiser, exponential, Gaussian and Tukey windows, does not suit it.
window_type check_window(std::int64_t window, double param);

/// The weight of the two taps that are `distance` from the middle one, of 2 `half` + 1.
CUDSP_API double window_weight(window_type type, double param, int distance, int half);

} // namespace gr::cudsp::dsp
