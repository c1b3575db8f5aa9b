// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/clock_resampler.h>
#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/filter/fractional/fractional_filter.h"

namespace gr::cudsp::dsp
{

struct clock_resampler::state {
    fractional_filter<cf32, float> filter;
    double epsilon = 1;
};

clock_resampler::clock_resampler(double epsilon, const device& where)
    : d_state(new state{{where, short_interpolator()}})
{
    set_epsilon(epsilon);
    d_state->filter.time = first_interpolator_time(0);
}

clock_resampler::clock_resampler(clock_resampler&&) noexcept = default;
clock_resampler::~clock_resampler() = default;

void clock_resampler::set_epsilon(double epsilon)
{
    d_state->epsilon =
        check_range("epsilon", epsilon, 1 / limits::timing_ratio, limits::timing_ratio);
    d_state->filter.step = to_fine_time(epsilon);
}

double clock_resampler::epsilon() const { return d_state->epsilon; }

double clock_resampler::next_time() const
{
    return double(d_state->filter.time - d_state->filter.taps().whole_delay * one_sample) *
           0x1p-64;
}

std::size_t clock_resampler::inputs_for(std::size_t outputs) const
{
    return outputs ? d_state->filter.inputs_for(outputs) : 0;
}

void clock_resampler::process(const std::complex<float>* input, std::complex<float>* output,
                              std::size_t outputs, stream_handle stream)
{
    d_state->filter.process(to_native(input), inputs_for(outputs), to_native(output), outputs,
                            stream);
}

void clock_resampler::reset(stream_handle stream)
{
    d_state->filter.reset(first_interpolator_time(0), stream);
}

} // namespace gr::cudsp::dsp
