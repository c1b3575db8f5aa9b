// SPDX-License-Identifier: GPL-3.0-or-later
#include "binding.h"

#include <gr-cudsp/device_block.h>

namespace gr::cudsp::python
{
namespace
{

auto& binders()
{
    static std::vector<void (*)(py::module_&)> all;
    return all;
}

} // namespace

binding::binding(void (*bind)(py::module_&)) { binders().push_back(bind); }

py::array checked_array(const py::handle& values, const char* name, const py::dtype& dtype,
                        int least_dimensions, int most_dimensions)
{
    const auto refuse = [name](const std::string& why) {
        return py::value_error(std::string(name) + " " + why);
    };
    const py::array array = py::array::ensure(values);
    const std::string kinds = dtype.kind() == 'c' ? "biufc" : "biuf";
    if (array && array.dtype().kind() == 'c' && dtype.kind() != 'c')
        throw refuse("is complex; it must be real");
    if (!array || kinds.find(array.dtype().kind()) == std::string::npos)
        throw refuse("must hold only numbers, in rows of equal length");
    if (array.ndim() < least_dimensions || array.ndim() > most_dimensions)
        throw refuse("has " + std::to_string(array.ndim()) + " dimensions; it must have " +
                     std::to_string(least_dimensions) +
                     (most_dimensions > least_dimensions
                          ? " to " + std::to_string(most_dimensions)
                          : ""));
    py::array converted = array.attr("astype")(dtype, "order"_a = "C", "copy"_a = false);
    if (dtype.kind() == 'i' && !array.attr("__eq__")(converted).attr("all")().cast<bool>())
        throw refuse("must hold whole numbers");
    return converted;
}

PYBIND11_MODULE(cudsp_python, module)
{
    py::module_::import("gnuradio.gr"); // the base classes
    module.def("devices", &devices, "The usable devices: 'cpu', then 'cuda:N' for each GPU.");
    for (const auto bind : binders())
        bind(module);
}

} // namespace gr::cudsp::python
