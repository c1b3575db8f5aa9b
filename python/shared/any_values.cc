// SPDX-License-Identifier: GPL-3.0-or-later
#include "shared/any_values.h"

#include <typeindex>

namespace gr::cudsp::python
{
namespace
{

template <class T>
std::any real_from_python(const py::handle& value, const dsp::argument& wanted)
{
    // NumPy's would lose their imaginary part with no more than a warning.
    const py::object kind =
        py::getattr(py::getattr(value, "dtype", py::none()), "kind", py::none());
    if (PyComplex_Check(value.ptr()) || kind.equal(py::str("c")))
        throw py::value_error(std::string(wanted.name) + " is complex; it must be real");
    return cast_from_python<T>(value, wanted);
}

/// None is an empty list, and a whole number may stand for a list of one.
template <class T>
std::any list_from_python(const py::handle& value, const dsp::argument& wanted)
{
    if (value.is_none())
        return std::vector<T>();
    const int least_dimensions = std::is_same_v<T, std::int64_t> ? 0 : 1;
    return to_vector(as_array<T>(value, wanted.name, least_dimensions, 1, wanted.most_values));
}

template <class T>
std::any rows_from_python(const py::handle& value, const dsp::argument& wanted)
{
    const auto array = as_array<T>(value, wanted.name, 2, 2, wanted.most_values);
    std::vector<std::vector<T>> rows;
    for (py::ssize_t row = 0; row < array.shape(0); row++)
        rows.emplace_back(array.data() + row * array.shape(1),
                          array.data() + (row + 1) * array.shape(1));
    return rows;
}

template <class T, std::any (*FromPython)(const py::handle&, const dsp::argument&)>
std::any optional_from_python(const py::handle& value, const dsp::argument& wanted)
{
    if (value.is_none())
        return std::optional<T>();
    return std::optional(std::any_cast<T>(FromPython(value, wanted)));
}

template <class T, auto FromPython = &cast_from_python<T>>
std::pair<const std::type_index, conversion> plain()
{
    return {typeid(T), {FromPython, &cast_to_python<T>}};
}

template <class T>
auto list_of()
{
    return plain<std::vector<T>, &list_from_python<T>>();
}

template <class T>
auto rows_of()
{
    return plain<std::vector<std::vector<T>>, &rows_from_python<T>>();
}

template <class T, auto FromPython = &cast_from_python<T>>
auto optional()
{
    return plain<std::optional<T>, &optional_from_python<T, FromPython>>();
}

std::map<std::type_index, conversion>& conversions()
{
    using whole = std::int64_t;
    static std::map<std::type_index, conversion> all{
        plain<bool>(),
        plain<whole>(),
        plain<std::string>(),
        plain<float, &real_from_python<float>>(),
        plain<double, &real_from_python<double>>(),
        plain<std::complex<float>>(),
        plain<std::complex<double>>(),
        list_of<std::uint8_t>(),
        list_of<std::int16_t>(),
        list_of<std::int32_t>(),
        list_of<whole>(),
        list_of<float>(),
        list_of<double>(),
        list_of<std::complex<float>>(),
        list_of<std::complex<double>>(),
        rows_of<float>(),
        rows_of<std::complex<float>>(),
        plain<std::vector<std::vector<std::vector<whole>>>>(),
        optional<whole>(),
        optional<double, &real_from_python<double>>(),
        optional<std::string>(),
        optional<std::vector<whole>, &list_from_python<whole>>()};
    return all;
}

} // namespace

void add_conversion(const std::type_info& type, conversion both_ways)
{
    conversions()[type] = both_ways;
}

void refuse_type(const py::handle& value, const dsp::argument& wanted,
                 const std::string& allowed)
{
    const bool is_too_large = PyLong_Check(value.ptr()) && allowed == "int";
    throw py::type_error(std::string(wanted.name) + " is " + Py_TYPE(value.ptr())->tp_name +
                         "; it must be " + allowed + (is_too_large ? " of 64 bits" : ""));
}

dsp::any_values from_python(const py::tuple& given, const dsp::callable& wanted)
{
    dsp::any_values values;
    for (const dsp::argument& one : wanted.arguments)
        values.push_back(conversions().at(*one.type).from_python(given[values.size()], one));
    return values;
}

py::object to_python(const std::any& value)
{
    return value.has_value() ? conversions().at(value.type()).to_python(value) : py::none();
}

} // namespace gr::cudsp::python
