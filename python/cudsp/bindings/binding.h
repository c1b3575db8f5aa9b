// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

#include "shared/signatures.h"

#include <gnuradio/hier_block2.h>

namespace gr::cudsp::python
{

void bind_channel_family(py::module_& module);
void bind_described(py::module_& module);
void bind_python_block(py::module_& module);
void bind_radio_family(py::module_& module);
void bind_recording_family(py::module_& module);

/// Gives a class of blocks device(), error() and stats().
void add_base_methods(const py::object& block_class);

inline py::arg_v device_argument() { return "device"_a = "auto"; }

/// Adds the line that every block's help ends with.
inline std::string with_device(const std::string& doc)
{
    return doc + "\ndevice: 'auto', 'cpu', 'cuda' or 'cuda:N'.";
}

/// `Bases` run from the block's GNU Radio base class down to, but not including, gr::block.
template <class Block, class... Bases>
auto bind_block(py::module_& module, const char* name, const char* doc)
{
    py::class_<Block, Bases..., gr::block, gr::basic_block, std::shared_ptr<Block>> bound(
        module, name, doc);
    add_base_methods(bound);
    return bound;
}

/// bind_block(), with the bases that the block has and with_device() help.
template <class Block>
auto bind_twin(py::module_& module, const std::string& name, const std::string& doc)
{
    const std::string help = with_device(doc);
    if constexpr (std::is_base_of_v<gr::hier_block2, Block>) {
        py::class_<Block, gr::hier_block2, std::shared_ptr<Block>> bound(module, name.c_str(),
                                                                         help.c_str());
        add_base_methods(bound);
        return bound;
    } else if constexpr (std::is_base_of_v<gr::sync_decimator, Block>)
        return bind_block<Block, gr::sync_decimator, gr::sync_block>(module, name.c_str(),
                                                                     help.c_str());
    else if constexpr (std::is_base_of_v<gr::sync_interpolator, Block>)
        return bind_block<Block, gr::sync_interpolator, gr::sync_block>(module, name.c_str(),
                                                                        help.c_str());
    else if constexpr (std::is_base_of_v<gr::sync_block, Block>)
        return bind_block<Block, gr::sync_block>(module, name.c_str(), help.c_str());
    else
        return bind_block<Block>(module, name.c_str(), help.c_str());
}

/// Adds NAME() and set_NAME(), whose argument is called `argument` if that is given.
template <class Bound, class Getter, class Setter>
void add_setting(Bound& bound, const std::string& name, Getter getter, Setter setter,
                 const char* argument = nullptr)
{
    bound.def(name.c_str(), getter, unlocked);
    bound.def(("set_" + name).c_str(), setter, unlocked,
              py::arg(argument ? argument : name.c_str()));
}

/// py::init() that releases the GIL. `unlocked` will not do: pybind11 registers the new object
/// inside it.
template <class Result, class... Arguments>
auto init_unlocked(Result (*make)(Arguments...), const list_argument& list = {})
{
    return py::init([=](typename python_argument<Arguments>::type... given) {
        return call_unlocked(make, python_argument<Arguments>::converted(given, list)...);
    });
}

/// bind_twin(), with make() as the constructor. `arguments` are those before `device`.
template <class Block, class... Arguments>
auto bind_made(py::module_& module, const std::string& name, const std::string& doc,
               const Arguments&... arguments)
{
    return bind_twin<Block>(module, name, doc)
        .def(init_unlocked(&Block::make), arguments..., device_argument());
}

/// The same for an operation with a signature, and `init` as the constructor. `more` are the
/// arguments after `device`.
template <class Block, class... Arguments, class Init, class... More>
auto bind_signed(py::module_& module, const std::string& name,
                 const signature<Arguments...>& given, Init init, const More&... more)
{
    auto bound = bind_twin<Block>(module, name, given.doc);
    std::apply(
        [&](const auto&... own) {
            bound.def(std::move(init), own..., device_argument(), more...);
        },
        given.arguments);
    return bound;
}

template <class Block, class... Arguments>
auto bind_made(py::module_& module, const std::string& name,
               const signature<Arguments...>& given)
{
    return bind_signed<Block>(module, name, given, init_unlocked(&Block::make));
}

/// A method that takes one vector, which Python may give as as_vector() allows.
template <class Block, class Owner, class T>
auto taking_vector(void (Owner::*method)(const std::vector<T>&), const char* name,
                   std::int64_t most_values = dsp::limits::taps)
{
    return [=](Block& block, const py::object& values) {
        call_unlocked(method, block, as_vector<T>(values, name, most_values));
    };
}

} // namespace gr::cudsp::python
