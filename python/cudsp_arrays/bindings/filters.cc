// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/polyphase_filter.h>

#include "dsp/filter/designs.h"
#include "dsp/filter/fractional/fractional_filter.h"
#include "operation.h"

namespace gr::cudsp::python
{

namespace
{

using dsp::filter_method;
using whole = std::int64_t;

template <class T>
std::vector<T> real_parts(const std::vector<std::complex<T>>& values)
{
    std::vector<T> parts(values.size());
    std::transform(values.begin(), values.end(), parts.begin(),
                   [](auto value) { return value.real(); });
    return parts;
}

/// Calls build(where, sample, taps), with real taps unless they were given as complex ones.
template <class Build>
recipe with_taps(const py::object& given, Build build)
{
    const auto taps = python_argument<const std::vector<cfloat>&>::converted(given, {});
    const bool is_complex =
        py::module_::import("numpy").attr("iscomplexobj")(given).cast<bool>();
    return real_or_complex([=](const dsp::device& where, auto sample) {
        return is_complex ? build(where, sample, taps) : build(where, sample, real_parts(taps));
    });
}

/// \param first_input that of the first output
/// \param lookahead inputs that must follow an output's window
template <class Sample, class Tap>
stream_operation polyphase(const dsp::device& where, Sample, const std::vector<Tap>& taps,
                           whole up, whole down, filter_method method, whole first_input,
                           whole lookahead)
{
    using output = dsp::filtered<Sample, Tap>;
    const auto filter = std::make_shared<dsp::polyphase_filter<Sample, Tap>>(
        where, up, down, taps, lookahead + (lookahead > 0), method);
    const auto reset = [=](dsp::stream_handle stream) { filter->reset(first_input, stream); };
    if (first_input) {
        const auto stream = dsp::make_stream(where);
        reset(stream.get());
        dsp::wait(where, stream.get());
    }
    return {type_of<Sample>,
            type_of<output>,
            1,
            [=](std::size_t count) { return filter->outputs_for(whole(count) - lookahead); },
            [=](const array_call& call) {
                filter->process(call.in<Sample>(), call.count, call.out<output>(), call.made,
                                call.stream);
            },
            reset};
}

recipe one_channel(whole decim, const py::object& given, whole channel, bool, bool)
{
    dsp::check_count("channel", channel, 0,
                     dsp::check_count("decim", decim, 1, dsp::limits::rate_change) - 1);
    const auto taps =
        dsp::moved_taps(as_vector<float>(given, "taps"), dsp::to_angle(channel, decim));
    return of_one_type([=](const auto& where) {
        return polyphase(where, cfloat(), taps, 1, decim, filter_method::quickest, decim - 1,
                         0);
    });
}

template <class Sample, class Tap>
stream_operation fractional(const dsp::device& where, const dsp::fractional_taps<Tap>& taps,
                            dsp::fine_time first_time, dsp::fine_time step)
{
    const auto filter = std::make_shared<dsp::fractional_filter<Sample, Tap>>(where, taps);
    filter->time = first_time;
    filter->step = step;
    return {type_of<Sample>,
            type_of<Sample>,
            1,
            [=](std::size_t count) { return filter->outputs_for(whole(count)); },
            [=](const array_call& call) {
                filter->process(call.in<Sample>(), call.count, call.out<Sample>(), call.made,
                                call.stream);
            },
            [=](dsp::stream_handle stream) { filter->reset(first_time, stream); }};
}

recipe arbitrary(double rate, const py::object& given, whole filter_size)
{
    return with_taps(given, [=](const auto& where, auto sample, const auto& taps) {
        const auto sloping = dsp::with_slopes(taps, filter_size);
        return fractional<dsp::native<decltype(sample * taps[0])>>(
            where, sloping, dsp::first_branch_time(taps.size(), filter_size),
            dsp::step_of_rate(rate));
    });
}

} // namespace

recipe interpolating(double phase_shift, double resamp_ratio)
{
    return real_or_complex([=](const auto& where, auto sample) {
        return fractional<dsp::native<decltype(sample)>>(
            where, dsp::short_interpolator(), dsp::first_interpolator_time(phase_shift),
            dsp::step_of_ratio(resamp_ratio));
    });
}

void bind_filters(py::module_& module)
{
    CUDSP_BIND(pfb_decimator, &one_channel);
    CUDSP_BIND(pfb_arb_resampler, &arbitrary);
    CUDSP_BIND(mmse_resampler, &interpolating);
}

} // namespace gr::cudsp::python
