// SPDX-License-Identifier: GPL-3.0-or-later
#include "binding.h"

#include <gr-cudsp/complex_to_mag_squared.h>

namespace gr::cudsp::python
{
namespace
{

const binding bound([](py::module_& module) {
    bind_block<complex_to_mag_squared, gr::sync_block>(module, "complex_to_mag_squared",
                                                       R"(I^2 + Q^2 of each sample.

vlen: samples in an item.
device: 'auto', 'cpu', 'cuda' or 'cuda:N'.)")
        .def(py::init(&complex_to_mag_squared::make), "vlen"_a = 1, "device"_a = "auto");
});

} // namespace
} // namespace gr::cudsp::python
