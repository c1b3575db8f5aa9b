// SPDX-License-Identifier: GPL-3.0-or-later
#include "binding.h"

#include <gr-cudsp/moving_average.h>

namespace gr::cudsp::python
{
namespace
{

template <class Block>
void bind(py::module_& module, const char* name)
{
    bind_block<Block, gr::sync_block>(module, name, R"(A moving sum, times a scale.

y[n] = scale * (x[n] + ... + x[n - length + 1]), for each element of a vector. An output depends
only on its own window, and the work for it does not depend on the length.

length: items in the window, 1 to 2**24; length * vlen is at most 2**26.
scale: a factor of the stream's type; 1 / length gives the mean.
max_iter: accepted as the stock block's is; it has no effect.
vlen: samples in an item.
device: 'auto', 'cpu', 'cuda' or 'cuda:N'.)")
        .def(py::init(&Block::make), "length"_a, "scale"_a, "max_iter"_a = 4096, "vlen"_a = 1,
             "device"_a = "auto")
        .def("length", &Block::length, "Items in the window.")
        .def("scale", &Block::scale, "The factor on the sum.")
        .def("set_length", &Block::set_length, "length"_a,
             "Changes the window. Input older than the old window counts as zero.")
        .def("set_scale", &Block::set_scale, "scale"_a, "Changes the factor on the sum.")
        .def("set_length_and_scale", &Block::set_length_and_scale, "length"_a, "scale"_a,
             "Changes both at the same item.");
}

const binding bound([](py::module_& module) {
    bind<moving_average_ff>(module, "moving_average_ff");
    bind<moving_average_cc>(module, "moving_average_cc");
});

} // namespace
} // namespace gr::cudsp::python
