// SPDX-License-Identifier: GPL-3.0-or-later
#include "binding.h"

#include <gr-cudsp/composite_block.h>

#include "core/arguments.h"

namespace gr::cudsp::python
{

void add_base_methods(const py::object& block_class)
{
    const auto add = [&](const char* name, const auto& method, const char* doc) {
        block_class.attr(name) = py::cpp_function(
            [method](const gr::basic_block& self) {
                return method(dynamic_cast<const device_block&>(self));
            },
            py::name(name), py::is_method(block_class), doc);
    };
    add("device", std::mem_fn(&device_block::device),
        "Where the block runs: 'cpu' or 'cuda:N'.");
    add("error", std::mem_fn(&device_block::error),
        "The failure that stopped the block since it last started, else ''.");
    add(
        "stats",
        [](const device_block& self) {
            const auto* composite = dynamic_cast<const composite_block*>(&self);
            const block_stats counted =
                composite ? composite->stats() : dynamic_cast<const block_base&>(self).stats();
            return py::dict("calls"_a = counted.calls,
                            "uploaded_bytes"_a = counted.uploaded_bytes,
                            "downloaded_bytes"_a = counted.downloaded_bytes,
                            "device_bytes"_a = counted.device_bytes,
                            "busy_seconds"_a = counted.busy_seconds);
        },
        "calls, uploaded_bytes, downloaded_bytes and busy_seconds since the last start, and "
        "the "
        "device_bytes now held. On the CPU the bytes are 0.");
}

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

PYBIND11_MODULE(cudsp_python, module)
{
    py::module_::import("gnuradio.gr"); // the base classes
    module.def("devices", &devices, unlocked,
               "The usable devices: 'cpu', then 'cuda:N' for each GPU.");
    module.def(
        "report", &report, unlocked,
        "A table of the blocks that have been started, and of the edges that cross the bus.");
    bind_channel_family(module);
    bind_elementwise_family(module);
    bind_filter_family(module);
    bind_frame_family(module);
    bind_plumbing_family(module);
    bind_analog_family(module);
    bind_spectral_family(module);
    bind_bank_family(module);

    // For cudsp-info.
    module.def("_why_no_gpu", &dsp::device::why_no_gpu);
    module.def("_resolve_device",
               [](const std::string& name) { return dsp::device(name).name(); });
    module.def("_device_models", [] {
        py::list models;
        for (const dsp::device& one : dsp::device::usable())
            models.append(py::make_tuple(one.name(), one.model()));
        return models;
    });
}

} // namespace gr::cudsp::python
