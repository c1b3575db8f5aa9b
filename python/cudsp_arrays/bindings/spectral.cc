// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/fft/windowed_fft.h"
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

} // namespace

void bind_spectral(py::module_& module) { CUDSP_BIND(fft, &transform); }

} // namespace gr::cudsp::python
