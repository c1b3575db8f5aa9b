// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/input_history.h"

#include <memory>
#include <vector>

/// Expands `apply(Sample, Tap)` for fff, ccf and ccc.
#define CUDSP_FOR_FILTER_TYPES(apply) apply(float, float) apply(cf32, float) apply(cf32, cf32)

namespace gr::cudsp::dsp::polyphase
{

/**
 * Rates without a common factor, and the filter's length.
 *
 * The output at position t of the upsampled stream has the phase p = t mod L and the newest
 * input n = floor(t / L). It is the sum over k of h[kL + p] x[n - k]. Phases repeat every L
 * outputs, which is M inputs: a period.
 */
struct geometry {
    int up, down, tap_count;

    /// The taps of the longest phase.
    CUDSP_HOST_DEVICE int depth() const { return ceil_div(tap_count, up); }
    CUDSP_HOST_DEVICE int length(int phase) const { return ceil_div(tap_count - phase, up); }

    CUDSP_HOST_DEVICE std::int64_t newest(std::int64_t position) const
    {
        return (position >= 0 ? position : position - (up - 1)) / up;
    }
};

template <class Tap>
struct bank : geometry {
    std::vector<Tap> taps;
    bool is_repeatable = false; ///< long and short calls must sum in the same order
    std::size_t streams = 1;    ///< that every call brings

    /// Zero outside the filter.
    Tap at(int phase, std::int64_t k) const
    {
        const std::int64_t index = k * up + phase;
        return phase < up && k >= 0 && index < tap_count ? taps[index] : Tap{};
    }
};

template <class Sample>
struct call {
    stream_view<Sample> x;
    std::int64_t inputs;
    Sample* output;
    std::int64_t outputs;
    std::int64_t origin; ///< the newest input of the output that begins the current period
    int made;            ///< outputs of that period that earlier calls made
    std::size_t streams = 1, output_pitch = 0;

    CUDSP_HOST_DEVICE call of_stream(std::size_t stream) const
    {
        call one = *this;
        one.x = x.of_stream(stream);
        one.output += stream * output_pitch;
        return one;
    }

    CUDSP_HOST_DEVICE std::int64_t position(const geometry& rates, std::int64_t index) const
    {
        return origin * rates.up + (made + index) * rates.down;
    }
};

/**
 * One set of taps, laid out for one device.
 *
 * The fast loops pad the taps with zeros, and 0 times NaN is NaN. So each ends by looking for
 * outputs that are not finite, and computes those again from the true taps alone.
 */
template <class Sample>
class kernel
{
public:
    virtual ~kernel() = default;
    virtual void run(const call<Sample>& work, const queue& on) = 0;

    /// The next call begins a new stream.
    virtual void restart() {}

    /// As polyphase_filter's.
    virtual std::size_t batch() const { return 1; }
};

template <class Sample, class Tap>
std::unique_ptr<kernel<Sample>> make_cpu_kernel(const bank<Tap>& filter);

template <class Sample, class Tap>
std::unique_ptr<kernel<Sample>> make_cuda_kernel(const bank<Tap>& filter, const device& gpu);

} // namespace gr::cudsp::dsp::polyphase
