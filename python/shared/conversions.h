// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <pybind11/complex.h>
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <gr-cudsp/dsp/limits.h>

/// What the bindings of the blocks and of cudsp_arrays share. It needs no GNU Radio.
namespace gr::cudsp::python
{

namespace py = pybind11;
using namespace pybind11::literals;

/// Other Python threads go on while a call computes, or waits for the block's lock.
inline const py::call_guard<py::gil_scoped_release> unlocked;

/// For a binding that needs the GIL to convert its arguments or result.
template <class Function, class... Arguments>
auto call_unlocked(Function function, Arguments&&... arguments)
{
    const py::gil_scoped_release released;
    return std::invoke(function, std::forward<Arguments>(arguments)...);
}

/// `values` as a C-ordered array of `dtype`, or ValueError naming the argument if it is ragged,
/// not numeric, would lose an imaginary part, has a number of dimensions outside the range,
/// or has more than `most_values`. Nothing is copied before it is known to fit.
py::array checked_array(const py::handle& values, const char* name, const py::dtype& dtype,
                        int least_dimensions, int most_dimensions, std::int64_t most_values);

template <class T>
py::array_t<T> as_array(const py::handle& values, const char* name, int least_dimensions,
                        int most_dimensions, std::int64_t most_values = dsp::limits::taps)
{
    return checked_array(values, name, py::dtype::of<T>(), least_dimensions, most_dimensions,
                         most_values);
}

template <class T>
std::vector<T> to_vector(const py::array_t<T>& array)
{
    return {array.data(), array.data() + array.size()};
}

/// A flat list, tuple or NumPy array of any numeric type and layout.
template <class T>
std::vector<T> as_vector(const py::handle& values, const char* name,
                         std::int64_t most_values = dsp::limits::taps)
{
    return to_vector(as_array<T>(values, name, 1, 1, most_values));
}

} // namespace gr::cudsp::python
