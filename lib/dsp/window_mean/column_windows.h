// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/window_mean/kernels.h"

namespace gr::cudsp::dsp
{

constexpr int most_window_columns = 1024;

/// On the CPU, applies `plan` down `width` columns, at most most_window_columns. The rows of
/// both arrays are `pitch` floats apart, and the first `rows` outputs are made.
void window_columns(const float* input, float* output, int width, int pitch, int rows,
                    const window_plan& plan);

/// Adds floats 0, 2, 4, ... to totals[0] and the others to totals[1].
void add_alternately(const float* values, int count, double* totals);

} // namespace gr::cudsp::dsp
