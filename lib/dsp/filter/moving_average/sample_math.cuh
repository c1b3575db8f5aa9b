// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/complex.h>

#include "core/arithmetic.h"
#include "dsp/filter/moving_average/kernels.h"

namespace gr::cudsp::dsp
{

template <class Sample>
window_job<native<Sample>> to_native(const window_job<Sample>& job)
{
    return {job.plan,
            to_native(job.x),
            job.phase,
            job.items,
            to_native(job.totals),
            to_native(job.gaps),
            to_native(job.output),
            to_native(job.scale),
            job.streams,
            job.level_pitch,
            job.output_pitch};
}

__device__ inline float scaled(float value, float scale) { return value * scale; }

/// A real scale keeps I and Q apart, so that an infinity in one does not spoil the other.
__device__ inline cf32 scaled(cf32 value, cf32 scale)
{
    if (scale.im == 0)
        return value * scale.re;
    return value * scale;
}

} // namespace gr::cudsp::dsp
