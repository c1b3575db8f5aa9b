// SPDX-License-Identifier: GPL-3.0-or-later
#include "binding.h"

#include <gr-cudsp/dsp/device.h>

namespace gr::cudsp::python
{
namespace
{

// For cudsp-info.
const binding bound([](py::module_& module) {
    module.def("_why_no_gpu", &dsp::device::why_no_gpu);
    module.def("_resolve_device",
               [](const std::string& name) { return dsp::device(name).name(); });
    module.def("_device_models", [] {
        py::list models;
        for (const dsp::device& one : dsp::device::usable())
            models.append(py::make_tuple(one.name(), one.model()));
        return models;
    });
});

} // namespace
} // namespace gr::cudsp::python
