// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/divisor.h"
#include "dsp/input_history.h"
#include "dsp/spectral/fft/fft_plan.h"

namespace gr::cudsp::dsp
{

CUDSP_HOST_DEVICE inline bool is_usable(float x) { return fabsf(x) < INFINITY; }
CUDSP_HOST_DEVICE inline bool is_usable(cf32 x) { return is_usable(fabsf(x.re) + fabsf(x.im)); }

/**
 * Overlap-save on float or cf32. Each tile of the input gives `per_tile` outputs:
 *
 *     |<--------------- the FFT's size --------------->|
 *     | lead, which wraps around | y . . y . . y . . y |
 *
 * Real samples go two tiles at a time, as I and Q. An FFT would spread a NaN over its tile, so
 * samples that are not finite count as zero, and spoil() marks their windows afterwards.
 */
template <class Sample>
struct overlap_save {
    static constexpr unsigned tiles_per_frame = 2 / parts_of<Sample>;

    stream_view<Sample> x;
    std::int64_t first; ///< the newest input of the first output
    Sample* output;
    std::int64_t outputs;
    divisor down;
    unsigned taps, lead, per_tile;
    const cf32* response; ///< the taps' spectrum, over the FFT's size
    std::size_t streams, output_pitch;

    CUDSP_HOST_DEVICE overlap_save of_stream(std::size_t stream) const
    {
        overlap_save one = *this;
        one.x = x.of_stream(stream);
        one.output += stream * output_pitch;
        return one;
    }

    CUDSP_HOST_DEVICE std::int64_t oldest() const { return first + 1 - taps; }
    CUDSP_HOST_DEVICE std::int64_t newest() const { return first + (outputs - 1) * down.value; }

    CUDSP_HOST_DEVICE std::int64_t start_of(std::size_t tile) const
    {
        return first - lead + std::int64_t(tile * per_tile * down.value);
    }

    std::size_t frames() const { return ceil_div(outputs, per_tile * tiles_per_frame); }

    /// If input i is not finite, makes the outputs NaN until it has passed or another has come.
    CUDSP_HOST_DEVICE void spoil(std::int64_t i) const
    {
        if (is_usable(x[i]))
            return;
        std::int64_t end = i + 1;
        while (end < i + taps && end <= newest() && is_usable(x[end]))
            end++;
        for (std::int64_t m = i < first ? 0 : ceil_div(i - first, down.value);
             first + m * down.value < end; m++)
            for (int part = 0; part < parts_of<Sample>; part++)
                reinterpret_cast<float*>(output + m)[part] = NAN;
    }
};

/// A word that a GPU sets to the call's number if the call has a sample that is not finite.
struct alarm {
    unsigned* word;
    unsigned call;
};

template <class Sample>
void overlap_save_cpu(fft_plan& plan, const overlap_save<Sample>& job, alarm, const queue& on);

/// The plan has at least so many points, so that few sizes need kernels.
constexpr std::size_t least_gpu_tile = 4096;

/// A GPU takes some sizes that are too large for one kernel as so many rows, in three passes:
/// FFTs down the columns, the filter along the rows, and FFTs down the columns again. Bin k of
/// the response then lies in row k mod rows. Other sizes have one row.
constexpr unsigned gpu_tile_rows(std::size_t size)
{
    return size < 8 * least_gpu_tile || size > 1 << 18
               ? 1
               : std::min<std::size_t>(32, size / least_gpu_tile);
}

template <class Sample>
void overlap_save_cuda(fft_plan& plan, const overlap_save<Sample>& job, alarm unusable,
                       const queue& on);

} // namespace gr::cudsp::dsp
