// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <pybind11/complex.h>
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <gnuradio/block.h>

namespace gr::cudsp::python
{

namespace py = pybind11;
using namespace pybind11::literals;

/// One of these at namespace scope adds its file's classes to the module.
struct binding {
    explicit binding(void (*bind)(py::module_&));
};

/// Declares a block with device() and error(). `Bases` run from its GNU Radio base class down
/// to, but not including, gr::block.
template <class Block, class... Bases>
auto bind_block(py::module_& module, const char* name, const char* doc)
{
    return py::class_<Block, Bases..., gr::block, gr::basic_block, std::shared_ptr<Block>>(
               module, name, doc)
        .def(
            "device", [](const Block& block) { return block.device(); },
            "Where the block runs: 'cpu' or 'cuda:N'.")
        .def(
            "error", [](const Block& block) { return block.error(); },
            "The failure that stopped the block since it last started, else ''.");
}

/// `values` as a C-ordered array of `dtype`, or ValueError naming the argument if it is ragged,
/// not numeric, would lose an imaginary part, or has a number of dimensions outside the range.
py::array checked_array(const py::handle& values, const char* name, const py::dtype& dtype,
                        int least_dimensions, int most_dimensions);

template <class T>
py::array_t<T> as_array(const py::handle& values, const char* name, int least_dimensions,
                        int most_dimensions)
{
    return checked_array(values, name, py::dtype::of<T>(), least_dimensions, most_dimensions);
}

template <class T>
std::vector<T> to_vector(const py::array_t<T>& array)
{
    return {array.data(), array.data() + array.size()};
}

/// A flat list, tuple or NumPy array of any numeric type and layout.
template <class T>
std::vector<T> as_vector(const py::handle& values, const char* name)
{
    return to_vector(as_array<T>(values, name, 1, 1));
}

} // namespace gr::cudsp::python
