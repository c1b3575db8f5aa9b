// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/detection/squelch/envelope.h"
#include "dsp/scan/scan.h"

namespace gr::cudsp::dsp
{

/// Follows the power and the envelope of each stream, sample by sample. On a GPU that is one
/// pass with a thread for each stream, so it suits many streams.
template <class T>
struct walk_job : scan_job<squelching<T>> {
    ramp_shape ramp;
    envelope* envelopes; ///< used only with a ramp

    CUDSP_HOST_DEVICE T fade(T x, bool is_above, envelope& own) const
    {
        return ramp.apply(x, own.advance(is_above, 1, ramp.length).first_level);
    }
};

/// Makes the `count` outputs of one stream from its runs.
template <class T>
struct runs_job {
    const T* input;
    T* output;
    std::size_t count, stride;
    ramp_shape ramp;
    const placed_run* runs;
    std::size_t nruns;

    CUDSP_HOST_DEVICE T sample(const placed_run& run, std::size_t i) const
    {
        if (run.first_level == ramp_shape::muted)
            return T{};
        return ramp.apply(input[(run.input + i) * stride],
                          run.first_level + run.slope * std::int32_t(i));
    }
};

template <class T>
void walk_cuda(const walk_job<T>& job, const queue& on);

template <class T>
void apply_runs_cuda(const runs_job<T>& job, const queue& on);

} // namespace gr::cudsp::dsp
