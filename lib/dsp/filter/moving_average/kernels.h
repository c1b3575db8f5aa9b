// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/input_history.h"

/*
 * The stream is cut into segments at fixed positions. A window is then three sums, and none
 * of them needs a subtraction:
 *
 *     |       |       |       |       |       |       |
 *          <-- lagged -->|<---- gap ----->|<- own ->n
 *
 * The own part is a prefix sum and the lagged part a suffix sum. The gap is a fixed number of
 * whole segments, so it is a moving sum of segment totals: the same problem, one level up and
 * many times shorter.
 */
namespace gr::cudsp::dsp
{

/// How one level divides its window. Lengths count items of `vlen` samples.
struct window_plan {
    int length, vlen;
    int segment;
    int gap_segments; ///< 0 if no level above is needed

    /// The plan for kernels that walk down a segment item by item.
    static window_plan by_columns(int length, int vlen, int longest_segment)
    {
        int segment = longest_segment;
        while (segment > length)
            segment /= 2;
        return {length, vlen, segment, std::max(0, length - segment - 1) / segment};
    }

    /// Items from the start of the window of a segment's first output to the gap.
    CUDSP_HOST_DEVICE int lagged_items() const { return length - 1 - gap_segments * segment; }
};

/// One call's share of the stream. Its segment 0 starts `phase` items before x[0].
template <class Sample>
struct window_job {
    window_plan plan;
    stream_view<Sample> x;
    int phase, items;
    Sample* totals;     ///< gets one item for each whole segment
    const Sample* gaps; ///< gaps[j] ends where segment j starts; null if the plan has none
    Sample* output;
    Sample scale;
    std::size_t streams, level_pitch, output_pitch; ///< a level is the totals, or the gaps

    CUDSP_HOST_DEVICE window_job of_stream(std::size_t stream) const
    {
        window_job one = *this;
        one.x = x.of_stream(stream);
        one.totals += stream * level_pitch;
        one.gaps += stream * level_pitch;
        one.output += stream * output_pitch;
        return one;
    }

    CUDSP_HOST_DEVICE int whole_segments() const { return (phase + items) / plan.segment; }
    CUDSP_HOST_DEVICE int segments() const { return ceil_div(phase + items, plan.segment); }
};

CUDSP_HOST_DEVICE inline float scaled(float value, float scale) { return value * scale; }

/// A real scale keeps I and Q apart, so that an infinity in one does not spoil the other.
CUDSP_HOST_DEVICE inline cf32 scaled(cf32 value, cf32 scale)
{
    if (scale.im == 0)
        return value * scale.re;
    return value * scale;
}

template <class Sample>
struct window_kernels {
    window_plan plan;

    /// How many segment totals are worth making at a time.
    int batch_samples;

    /// The first writes the job's totals, and the second its output.
    void (*sum_segments)(const window_job<Sample>&, const queue&);
    void (*sum_windows)(const window_job<Sample>&, const queue&);
};

template <class Sample>
window_kernels<Sample> window_kernels_cpu(int length, int vlen);

template <class Sample>
window_kernels<Sample> window_kernels_cuda(int length, int vlen);

} // namespace gr::cudsp::dsp
