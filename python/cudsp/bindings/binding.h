// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

#include "shared/conversions.h"

/// Blocks with a description need no binding. The few others, whose arguments a description
/// cannot hold, use this.
namespace gr::cudsp::python
{

void bind_channel_family(py::module_& module);
void bind_described(py::module_& module);
void bind_python_block(py::module_& module);
void bind_radio_family(py::module_& module);
void bind_recording_family(py::module_& module);

/// Gives a class of blocks device(), error() and stats().
void add_base_methods(const py::object& block_class);

/// `Bases` are all the block's GNU Radio base classes that Python knows.
template <class Block, class... Bases>
auto bind_block(py::module_& module, const char* name, const char* doc = "")
{
    py::class_<Block, Bases..., std::shared_ptr<Block>> bound(module, name, doc);
    add_base_methods(bound);
    return bound;
}

template <class Block>
auto bind_sync_block(py::module_& module, const char* name, const char* doc)
{
    return bind_block<Block, gr::sync_block, gr::block, gr::basic_block>(module, name, doc);
}

/// py::init() that releases the GIL. `unlocked` will not do: pybind11 registers the new object
/// inside it.
template <class Result, class... Arguments>
auto init_unlocked(Result (*make)(Arguments...))
{
    return py::init([=](Arguments... given) { return call_unlocked(make, given...); });
}

} // namespace gr::cudsp::python
