// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/banks/banks.h"
#include "dsp/spectral/fft/windowed_fft.h"
#include "dsp/spectral/spectrometer/spectrometer.h"
#include "operation.h"

namespace gr::cudsp::python
{

namespace
{

std::vector<float> as_window(const py::object& window)
{
    return python_argument<const std::vector<float>&>::converted(window, window_list);
}

recipe transform(std::int64_t size, bool forward, const py::object& given, bool shift,
                 std::int64_t)
{
    return real_or_complex([=, window = as_window(given)](const auto& where, auto sample) {
        using input = dsp::native<decltype(sample)>;
        const auto state = std::make_shared<dsp::windowed_fft>(where, size, forward, shift);
        state->set_window(window);
        stream_operation made = at_fixed_rate<input, cfloat>(
            state, size, size,
            [](dsp::windowed_fft& one, const array_call& call) {
                one.process(call.in<input>(), call.out<dsp::cf32>(), call.count / one.size(),
                            call.stream);
            },
            [](auto&, auto) {});
        made.frame = made.output_frame = std::vector{size};
        return made;
    });
}

recipe spectra(std::int64_t size, std::int64_t averages, const py::object& given,
               std::int64_t overlap, const std::string& mode, bool db, bool shift,
               const std::string& input_type, double input_scale)
{
    return of_one_type([=, window = as_window(given)](const auto& where) {
        const auto state = std::make_shared<dsp::spectrometer>(
            where, size, averages, window, overlap, mode, db, shift, input_type, input_scale);
        stream_operation made{
            {state->sample_letter(), state->sample_bytes()},
            type_of<float>,
            1,
            [=](std::size_t count) { return state->outputs_for(count) * size; },
            [=](const array_call& call) {
                state->process(*call.inputs, call.count, call.out<float>(), call.stream);
            },
            [=](auto stream) { state->reset(stream); }};
        made.vector_length = size;
        return made;
    });
}

recipe splitting(std::int64_t numchans, const py::object& given, double oversample_rate)
{
    return of_one_type([=, taps = as_vector<float>(given, "taps")](const auto& where) {
        const auto bank =
            std::make_shared<dsp::channelizer>(where, numchans, taps, oversample_rate);
        stream_operation made{type_of<cfloat>,
                              type_of<cfloat>,
                              1,
                              [=](std::size_t count) { return bank->outputs_for(count); },
                              [=](const array_call& call) {
                                  bank->process(call.in<dsp::cf32>(), call.count, call.outputs,
                                                numchans, call.stream);
                              },
                              [=](auto stream) { bank->reset(stream); }};
        made.outputs = numchans;
        return made;
    });
}

recipe joining(std::int64_t numchans, const py::object& given, bool twox)
{
    return of_one_type([=, taps = as_vector<float>(given, "taps")](const auto& where) {
        stream_operation made = at_fixed_rate<cfloat, cfloat>(
            std::make_shared<dsp::synthesizer>(where, numchans, taps, twox), 1, numchans,
            [](dsp::synthesizer& bank, const array_call& call) {
                bank.process(call.inputs, call.ninputs, call.count, call.out<dsp::cf32>(),
                             call.stream);
            },
            [](dsp::synthesizer& bank, auto stream) { bank.reset(stream); });
        made.least_inputs = 1;
        made.most_inputs = numchans;
        return made;
    });
}

} // namespace

void bind_spectral(py::module_& module)
{
    CUDSP_BIND(fft, &transform);
    CUDSP_BIND(spectrometer, &spectra);
    CUDSP_BIND(pfb_channelizer, &splitting);
    CUDSP_BIND(pfb_synthesizer, &joining);
}

} // namespace gr::cudsp::python
