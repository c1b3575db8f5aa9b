// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <vector>

namespace gr::cudsp::dsp
{

/// The slope of a path's delay at each of its times, from the delays alone. It is 0 where the
/// delay rests, and else that of numpy.gradient, or of a spline where that is too coarse.
std::vector<double> delay_slopes(const std::vector<double>& times,
                                 const std::vector<double>& delays);

} // namespace gr::cudsp::dsp
