// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/filter/iir/feedback.h"
#include "dsp/scan/scan.h"

/// A stable IIR filter of up to second order with real taps. A GPU runs it as a scan, in one
/// pass.
namespace gr::cudsp::dsp
{

/// y[n] = b0 x[n] + b1 x[n - 1] + b2 x[n - 2] + a1 y[n - 1] + a2 y[n - 2]
struct biquad_taps {
    double b0, b1, b2, a1, a2;

    /// The powers of an unstable filter's matrix overflow where its output need not.
    bool is_stable() const { return std::abs(a2) <= 1 && std::abs(a1) <= 1 - a2; }
};

/// \param past two outputs of each stream, newest first, which it updates
template <class Sample>
void run_biquad_cuda(const biquad_taps& taps, const stream_view<Sample>& x, Sample* output,
                     const iir_rows& rows, wide<Sample>* past, scan_levels& levels,
                     const queue& on);

} // namespace gr::cudsp::dsp
