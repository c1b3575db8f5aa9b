// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/float_math.h>

#include "dsp/spectral/fft/fft_plan.h"
#include "dsp/spectral/fft/windowed_frames.h"

namespace gr::cudsp::dsp
{

/// How the frames of a call fall into groups, each of which makes one spectrum.
struct power_groups {
    std::size_t frames;
    std::size_t averages;
    std::size_t carried; ///< frames of the first group that earlier calls took
    std::size_t owed;    ///< the rest of that group
    unsigned size, rotation;
    bool takes_max, in_decibels;
    const double* carry_in; ///< the totals of the carried frames
    double* carry_out;      ///< gets those of an unfinished group
    float* output;
    std::size_t streams, output_pitch;

    CUDSP_HOST_DEVICE power_groups of_stream(std::size_t stream) const
    {
        power_groups one = *this;
        one.carry_in += stream * size;
        one.carry_out += stream * size;
        one.output += stream * output_pitch;
        return one;
    }

    CUDSP_HOST_DEVICE std::size_t end(std::size_t group) const
    {
        return owed + group * averages;
    }
    CUDSP_HOST_DEVICE std::size_t begin(std::size_t group) const
    {
        return group ? end(group - 1) : 0;
    }
    std::size_t count() const
    {
        return 1 + (frames > owed ? ceil_div(frames - owed, averages) : 0);
    }

    /// A NaN stays.
    template <class T>
    CUDSP_HOST_DEVICE T join(T total, T power) const
    {
        // NOLINTNEXTLINE(misc-redundant-expression)
        return !takes_max ? total + power : (power > total) | (power != power) ? power : total;
    }

    CUDSP_HOST_DEVICE float scale(std::size_t group) const
    {
        return takes_max ? 1 : 1 / float(group ? averages : carried + owed);
    }

    CUDSP_HOST_DEVICE float level(float power) const
    {
        return in_decibels ? 10 * logarithm_10(power < FLT_MIN ? FLT_MIN : power) : power;
    }
};

/// Through a library, these take one batch of the plan.
template <class Sample>
void spectrometer_cpu(fft_plan& plan, const windowed_frames<Sample>& frames,
                      const power_groups& groups, scratch& totals, const queue& on);

template <class Sample>
void spectrometer_cuda(fft_plan& plan, const windowed_frames<Sample>& frames,
                       const power_groups& groups, scratch& totals, const queue& on);

#define CUDSP_INSTANTIATE_SPECTROMETER(kernel, Sample)                                         \
    template void kernel(fft_plan&, const windowed_frames<Sample>&, const power_groups&,       \
                         scratch&, const queue&);

} // namespace gr::cudsp::dsp
