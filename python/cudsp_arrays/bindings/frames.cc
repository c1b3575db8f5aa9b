// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/box_filter_2d.h>
#include <gr-cudsp/dsp/circular_moving_average.h>
#include <gr-cudsp/dsp/resize_2d.h>
#include <gr-cudsp/dsp/transpose.h>

#include "operation.h"

namespace gr::cudsp::python
{

namespace
{

using size = std::int64_t;

template <class Operation, class... Arguments>
stream_operation on_frames(const dsp::device& where, const Arguments&... arguments)
{
    using sample = typename Operation::sample;
    const auto state = std::make_shared<Operation>(where, arguments...);
    const dsp::frame_shape in = state->input_frame(), out = state->output_frame();
    stream_operation made = at_fixed_rate<sample, sample>(
        state, in.samples(), out.samples(),
        [in](Operation& one, const array_call& call) {
            one.process(call.in<sample>(), call.out<sample>(), call.count / in.samples(),
                        call.stream);
        },
        [](auto&, auto) {});
    made.frame = std::vector{size(in.height), size(in.width)};
    made.output_frame = std::vector{size(out.height), size(out.width)};
    if constexpr (std::is_same_v<Operation, dsp::grid_restrict<sample>>) {
        made.frame = std::get<0>(std::tie(arguments...));
        made.output_frame = state->output_shape();
    }
    return made;
}

template <class Operation, class... Arguments>
recipe of_floats(Arguments... arguments)
{
    return of_one_type(
        [=](const auto& where) { return on_frames<Operation>(where, arguments...); });
}

template <template <class> class Operation, class... Arguments>
recipe of_any_type(Arguments... arguments)
{
    return {[=](const dsp::device& where, char letter, std::size_t) {
        return letter == 'd'   ? on_frames<Operation<double>>(where, arguments...)
               : letter == 'D' ? on_frames<Operation<std::complex<double>>>(where, arguments...)
               : letter == 'F' ? on_frames<Operation<cfloat>>(where, arguments...)
                               : on_frames<Operation<float>>(where, arguments...);
    }};
}

} // namespace

void bind_frames(py::module_& module)
{
    CUDSP_BIND(circular_moving_average, [](size vlen, size radius) {
        return real_or_complex([=](const auto& where, auto sample) {
            auto made =
                on_frames<dsp::circular_moving_average<decltype(sample)>>(where, vlen, radius);
            made.frame = made.output_frame = std::vector{vlen};
            return made;
        });
    });
    CUDSP_BIND(box_filter_2d, &of_floats<dsp::box_filter_2d, size, size, size, std::string>);
    CUDSP_BIND(convolve_2d, [](size width, size height, const py::object& kernel,
                               const std::string& border) {
        return of_floats<dsp::convolve_2d>(width, height, as_kernel(kernel), border);
    });
    CUDSP_BIND(resize_2d, &of_floats<dsp::resize_2d, size, size, size, size>);
    CUDSP_BIND(transpose, &of_any_type<dsp::transpose, size, size>);
    CUDSP_BIND(grid_restrict, [](const py::object& shape, size order, const std::string& border,
                                 const py::object& axes) {
        return of_any_type<dsp::grid_restrict>(whole_numbers(shape, "shape"),
                                               as_restriction(order, border, axes));
    });
}

} // namespace gr::cudsp::python
