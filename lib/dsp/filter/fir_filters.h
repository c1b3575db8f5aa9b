// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/filter/polyphase/tapped_filter.h"

namespace gr::cudsp::dsp::operations
{

template <class Sample, class Tap>
class interp_fir_filter : public tapped_filter<Sample, Tap>
{
public:
    interp_fir_filter(const placement& at, std::int64_t interpolation,
                      const std::vector<Tap>& taps)
        : interp_fir_filter::tapped_filter(at, interpolation, 1, taps, 0, filter_method::direct)
    {
        this->d_layout.step = item_counts{1, std::size_t(interpolation)};
    }
};

/// An output waits for all the inputs of its step. A flowgraph brings whole steps; elsewhere
/// the filter's own history holds the rest, which saves a copy and a launch.
template <class Sample, class Tap>
class fir_filter : public tapped_filter<Sample, Tap>
{
public:
    fir_filter(const placement& at, std::int64_t decimation, const std::vector<Tap>& taps,
               filter_method method = filter_method::direct)
        : fir_filter::tapped_filter(at, 1, decimation, taps,
                                    at.in_flowgraph || decimation == 1 ? 0 : decimation, method)
    {
        if (at.in_flowgraph)
            this->d_layout.step = item_counts{std::size_t(decimation), 1};
        else
            this->d_lookahead = decimation - 1;
    }
};

template <class Sample, class Tap>
class fft_filter : public fir_filter<Sample, Tap>
{
public:
    fft_filter(const placement& at, std::int64_t decimation, const std::vector<Tap>& taps,
               std::int64_t nthreads)
        : fft_filter::fir_filter(at, decimation, taps, filter_method::quickest),
          d_nthreads(nthreads)
    {
    }

    std::int64_t nthreads() const { return d_nthreads; }
    void set_nthreads(std::int64_t nthreads) { d_nthreads = nthreads; }

private:
    std::int64_t d_nthreads;
};

} // namespace gr::cudsp::dsp::operations
