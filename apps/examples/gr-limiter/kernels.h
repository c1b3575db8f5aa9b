// SPDX-License-Identifier: GPL-3.0-or-later
// The arithmetic, which nvcc compiles too. It includes nothing of GNU Radio.
#pragma once

#include <gr-cudsp/dsp/elementwise/float_math.h>
#include <gr-cudsp/dsp/elementwise/operation.h>

namespace gr::limiter
{

namespace dsp = cudsp::dsp;

/// A functor, from which gr-cudsp makes the kernel and a vectorised loop.
struct clip {
    float level;

    CUDSP_HOST_DEVICE dsp::cf32 operator()(dsp::cf32 x) const
    {
        const float size = dsp::magnitude(x);
        return size > level ? x * (level / size) : x;
    }

    static constexpr dsp::about info{"clip", "", "Clip", "|y| = min(|x|, level)"};
    static constexpr std::tuple parameters{
        dsp::parameter{"level", &clip::level, "the largest magnitude"}};
};

CUDSP_HOST_DEVICE inline float peak_of(const dsp::cf32* x, unsigned count)
{
    float peak = 0;
    for (unsigned k = 0; k < count; k++)
        peak = fmaxf(peak, dsp::magnitude(x[k]));
    return peak;
}

dsp::light_kernel clip_kernel();

void enqueue_peaks(const dsp::cf32* input, float* peaks, std::size_t count, unsigned length,
                   dsp::stream_handle stream);

} // namespace gr::limiter
