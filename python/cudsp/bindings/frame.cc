// SPDX-License-Identifier: GPL-3.0-or-later
#include "binding.h"

#include <gr-cudsp/box_filter_2d.h>
#include <gr-cudsp/circular_moving_average.h>
#include <gr-cudsp/convolve_2d.h>
#include <gr-cudsp/grid_restrict.h>
#include <gr-cudsp/resize_2d.h>
#include <gr-cudsp/transpose.h>

#include "shared/structures.h"

namespace gr::cudsp::python
{
namespace
{

void bind_convolution(py::module_& module)
{
    const auto make = [](std::int64_t width, std::int64_t height, const py::object& kernel,
                         const std::string& border, const std::string& device) {
        return call_unlocked(convolve_2d_vff::make, width, height, as_kernel(kernel), border,
                             device);
    };
    const auto set_kernel = [](convolve_2d_vff& block, const py::object& kernel) {
        call_unlocked(&convolve_2d_vff::set_kernel, block, as_kernel(kernel));
    };
    bind_signed<convolve_2d_vff>(module, "convolve_2d_vff", signatures::convolve_2d(),
                                 py::init(make))
        .def("kernel", &convolve_2d_vff::kernel, unlocked, "The kernel, as a list of rows.")
        .def("set_kernel", set_kernel, "kernel"_a,
             "Takes effect between two frames. The size may change.");
}

template <class Block>
void bind_transpose(py::module_& module, const char* name)
{
    bind_made<Block>(module, name, signatures::transpose());
}

template <class Block>
void bind_restriction(py::module_& module, const char* name)
{
    const auto make = [](const py::object& shape, std::int64_t order, const std::string& border,
                         const py::object& axes, const std::string& device) {
        return call_unlocked(Block::make, whole_numbers(shape, "shape"),
                             as_restriction(order, border, axes), device);
    };
    bind_signed<Block>(module, name, signatures::grid_restrict(), py::init(make))
        .def("output_shape", &Block::output_shape, "The points on each axis of the output.");
}

} // namespace

void bind_frame_family(py::module_& module)
{
    bind_made<circular_moving_average_vff>(module, "circular_moving_average_vff",
                                           signatures::circular_moving_average());
    bind_made<circular_moving_average_vcc>(module, "circular_moving_average_vcc",
                                           signatures::circular_moving_average());
    bind_made<box_filter_2d_vff>(module, "box_filter_2d_vff", signatures::box_filter_2d());
    bind_convolution(module);
    bind_made<resize_2d_vff>(module, "resize_2d_vff", signatures::resize_2d());
    bind_transpose<transpose_vff>(module, "transpose_vff");
    bind_transpose<transpose_vcc>(module, "transpose_vcc");
    bind_transpose<transpose_vdd>(module, "transpose_vdd");
    bind_transpose<transpose_vzz>(module, "transpose_vzz");
    bind_restriction<grid_restrict_vff>(module, "grid_restrict_vff");
    bind_restriction<grid_restrict_vcc>(module, "grid_restrict_vcc");
    bind_restriction<grid_restrict_vdd>(module, "grid_restrict_vdd");
    bind_restriction<grid_restrict_vzz>(module, "grid_restrict_vzz");
}

} // namespace gr::cudsp::python
