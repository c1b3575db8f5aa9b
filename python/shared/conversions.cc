// SPDX-License-Identifier: GPL-3.0-or-later
#include "shared/conversions.h"

#include "core/arguments.h"

namespace gr::cudsp::python
{

py::array checked_array(const py::handle& values, const char* name, const py::dtype& dtype,
                        int least_dimensions, int most_dimensions, std::int64_t most_values)
{
    const auto refuse = [name](const std::string& why) {
        return py::value_error(std::string(name) + " " + why);
    };
    const auto check_length = [&](std::int64_t length) {
        if (length > most_values)
            dsp::reject(std::string("the length of ") + name, std::to_string(length),
                        "at most " + std::to_string(most_values));
    };
    check_length(std::int64_t(py::len_hint(values)));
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
    check_length(array.size());
    py::array converted = array.attr("astype")(dtype, "order"_a = "C", "copy"_a = false);
    const bool is_whole = dtype.kind() == 'i' || dtype.kind() == 'u';
    if (is_whole && !array.attr("__eq__")(converted).attr("all")().cast<bool>())
        throw refuse("must hold whole numbers that fit " +
                     dtype.attr("name").cast<std::string>());
    return converted;
}

} // namespace gr::cudsp::python
