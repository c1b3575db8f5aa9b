// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/moving_average.h>
#include <gr-cudsp/dsp/polyphase_filter.h>

#include "dsp/input_history.h"
#include "dsp/phase.h"
#include "dsp/scratch.h"

#include <optional>

/// Filters that are made of others. Samples are float or std::complex<float>.
namespace gr::cudsp::dsp
{

/// Moves a band to 0 Hz, filters and decimates. The taps are moved up to the band, so that only
/// the outputs need mixing down.
template <class Sample>
class CUDSP_API translating_filter
{
public:
    /// \param method also says which of GNU Radio's two it equals: the direct one has the phase
    ///               of its middle tap
    translating_filter(const device& where, std::int64_t decimation, double sample_rate,
                       filter_method method);

    /// The phase is continuous.
    void tune(const std::vector<std::complex<float>>& taps, double center_freq,
              stream_handle stream);

    /// Takes `decimation` inputs for each output.
    void process(const Sample* input, std::complex<float>* output, std::size_t outputs,
                 stream_handle stream);

    std::size_t batch() const { return d_filter.batch(); }
    void forget_input(stream_handle stream) { d_filter.reset(0, stream); }
    void reset(stream_handle stream)
    {
        forget_input(stream);
        d_local = {0, d_local.step};
    }

private:
    device d_device;
    std::int64_t d_decimation;
    double d_sample_rate;
    filter_method d_method;
    polyphase_filter<Sample, std::complex<float>> d_filter;
    oscillator d_local;
    angle64 d_middle_tap = 0;
    scratch d_band;
};

/// The input, delayed by half of the odd number of taps, plus j times their output.
class CUDSP_API analytic_filter
{
public:
    analytic_filter(const device& where, const std::vector<float>& taps);

    void process(const float* input, std::complex<float>* output, std::size_t count,
                 stream_handle stream);
    void reset(stream_handle stream);

private:
    device d_device;
    std::size_t d_delay;
    polyphase_filter<float, float> d_filter;
    input_history d_history;
    scratch d_transform;
};

} // namespace gr::cudsp::dsp
