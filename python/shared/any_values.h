// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "shared/conversions.h"

#include <gr-cudsp/dsp/description.h>

/// Between Python's objects and the values that described constructors and methods take.
namespace gr::cudsp::python
{

struct conversion {
    std::any (*from_python)(const py::handle& value, const dsp::argument& wanted);
    py::object (*to_python)(const std::any& value);
};

void add_conversion(const std::type_info& type, conversion both_ways);

[[noreturn]] void refuse_type(const py::handle& value, const dsp::argument& wanted,
                              const std::string& allowed);

template <class T>
std::any cast_from_python(const py::handle& value, const dsp::argument& wanted)
{
    py::detail::make_caster<T> caster;
    if (!caster.load(value, true))
        refuse_type(value, wanted, caster.name.text);
    return py::detail::cast_op<T>(std::move(caster));
}

template <class T>
py::object cast_to_python(const std::any& value)
{
    return py::cast(std::any_cast<const T&>(value));
}

/// For a type that pybind11 knows.
template <class T>
void add_conversion()
{
    add_conversion(typeid(T), {&cast_from_python<T>, &cast_to_python<T>});
}

/// Raises TypeError or ValueError, naming the argument.
dsp::any_values from_python(const py::tuple& given, const dsp::callable& wanted);

py::object to_python(const std::any& value);

} // namespace gr::cudsp::python
