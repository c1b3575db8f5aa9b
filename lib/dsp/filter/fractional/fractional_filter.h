// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/call.h>
#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/filter/fractional/kernels.h"

#include <cmath>

namespace gr::cudsp::dsp
{

/// Tap kP + p meets the input k before the newest in branch p of P.
template <class Tap>
struct fractional_taps {
    unsigned branches;
    std::vector<sloping_tap<Tap>> taps;
    int whole_delay = -1; ///< as in fractional_call

    unsigned depth() const { return ceil_div(taps.size(), branches); }
};

/// The least-squares interpolator for a flat spectrum up to 0.3 of the sample rate, where its
/// error is under -55 dB. It reads 5 samples ahead, which gives as many outputs as stock's.
CUDSP_API const fractional_taps<float>& short_interpolator();

constexpr fine_time one_sample = fine_time(1) << 64;

/// Rounded up.
inline fine_time to_fine_time(long double samples)
{
    return fine_time(std::ceil(std::ldexp(samples, 64)));
}

/// Those of GNU Radio's arbitrary resampler, and the time of its first output.
template <class Tap>
fractional_taps<native<Tap>> with_slopes(const std::vector<Tap>& taps, std::int64_t branches)
{
    fractional_taps<native<Tap>> sloping{
        unsigned(check_count("filter_size", branches, 1, limits::rate_change)), {}};
    check_values("taps", taps, limits::taps);
    for (std::size_t i = 0; i < taps.size(); i++)
        sloping.taps.push_back(
            {to_native(taps[i]),
             to_native(i + 1 < taps.size() ? taps[i + 1] - taps[i] : Tap{})});
    return sloping;
}

inline fine_time first_branch_time(std::size_t taps, unsigned branches)
{
    return ceil_div(one_sample * (taps / 2 % branches), branches);
}

/// For short_interpolator(), whose first output is the input at 3 + phase_shift, as stock's is.
CUDSP_API fine_time first_interpolator_time(double phase_shift);

/// The step for so many outputs an input, and for so many inputs an output.
CUDSP_API fine_time step_of_rate(double rate);
CUDSP_API fine_time step_of_ratio(double resamp_ratio);

/**
 * Filters a stream at any times, with straight lines between the branches of a polyphase
 * filter. An output's time has the newest input that it needs as its whole part, and never
 * drifts. Sample and Tap are float or cf32.
 */
template <class Sample, class Tap>
class CUDSP_API fractional_filter
{
public:
    fractional_filter(const device& where, const fractional_taps<Tap>& taps,
                      std::size_t streams = 1);

    /// Input older than the old taps reach counts as zero.
    void set_taps(const fractional_taps<Tap>& taps, stream_handle stream);
    const fractional_taps<Tap>& taps() const { return d_taps; }

    /// Lets process() take so many inputs past those that the next output waits for.
    void allow_backlog(std::size_t inputs, stream_handle stream);

    /// That of the next output, in samples after the next input, and the step to the following.
    fine_time time = 0, step = one_sample;

    /// Negative counts are as for polyphase_filter.
    std::size_t outputs_for(std::int64_t inputs) const
    {
        const fine_time ahead = inputs * one_sample - time;
        return ahead > 0 ? ceil_div(ahead, step) : 0;
    }

    std::int64_t inputs_for(std::size_t outputs) const
    {
        return std::int64_t((time + step * (fine_time(outputs) - 1)) >> 64) + 1;
    }

    void process(const Sample* input, std::size_t inputs, Sample* output, std::size_t outputs,
                 stream_handle stream, row_pitches pitches = {});

    void reset(fine_time first_time, stream_handle stream);

private:
    device d_device;
    fractional_taps<Tap> d_taps;
    array<float> d_table;
    input_history d_history;
    std::size_t d_streams, d_backlog = 0;
};

} // namespace gr::cudsp::dsp
