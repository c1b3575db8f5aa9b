// SPDX-License-Identifier: GPL-3.0-or-later
#include "stream_batch.h"

namespace gr::cudsp::python
{
namespace
{

dsp::device device_of(int gpu)
{
    return gpu < 0 ? dsp::device::cpu() : dsp::device("cuda:" + std::to_string(gpu));
}

/// Raises if the variant cannot take the arguments, or those of the `calls` that are to follow.
operation_maker described_maker(const std::string& name, const py::tuple& given,
                                const py::dict& calls)
{
    const dsp::operation_description& description = dsp::describe_operation(name);
    for (const auto [method, arguments] : calls)
        from_python(arguments.cast<py::tuple>(),
                    dsp::find_by_name(description.methods, py::str(method)));
    return {[&description, values = from_python(given, description)](const auto& at) {
                return description.make(at, values);
            },
            &description};
}

/// The fields of layout.Ports.
py::tuple fields_of(const dsp::port_list& list)
{
    return py::make_tuple(list.sample.letter, list.sample.is_pair, list.vlen, list.least,
                          list.most, list.has_axis);
}

/// The fields of layout.Form.
py::tuple form_of(const stream_batch& batch)
{
    const dsp::io_layout& layout = batch.layout();
    const auto shape = [&](auto side) -> py::object {
        if (!layout.frames)
            return py::none();
        return py::tuple(py::cast((*layout.frames).*side));
    };
    return py::make_tuple(fields_of(layout.inputs), fields_of(layout.outputs),
                          shape(&dsp::frame_shapes::input), shape(&dsp::frame_shapes::output),
                          layout.has_state, layout.makes_vectors);
}

} // namespace

stream_batch::stream_batch(const operation_maker& maker, int gpu, std::size_t streams)
    : d_description(maker.description),
      d_streams(dsp::make_batch({device_of(gpu), false, streams}, maker.make)),
      d_runner(*d_streams)
{
}

std::size_t stream_batch::run(std::uintptr_t input, std::size_t ports, std::size_t count,
                              std::uintptr_t output, std::size_t room, std::uintptr_t stream)
{
    const auto turn = take_turn(stream);
    if (room != outputs_for(count))
        throw std::runtime_error("another thread is using this operation");
    const dsp::port_list &in = layout().inputs, &out = layout().outputs;
    if (in.most && input < output + layout().streams * out.most * room * out.sample.bytes &&
        output < input + layout().streams * ports * count * in.sample.bytes)
        throw py::value_error("out overlaps the input");
    return d_runner.run(pointer<void>(input), ports, count, pointer<void>(output), d_stream);
}

void stream_batch::reset(std::uintptr_t stream)
{
    const auto turn = take_turn(stream);
    d_runner.reset(d_stream);
}

py::object stream_batch::invoke(std::uintptr_t stream, const std::string& method,
                                const py::tuple& given)
{
    const auto values = from_python(given, dsp::find_by_name(d_description->methods, method));
    std::any first;
    call_unlocked([&] {
        const auto turn = take_turn(stream);
        d_streams->for_each([&](dsp::operation& one) {
            std::any result = d_description->invoke(one, method, values);
            if (!first.has_value())
                first = std::move(result);
        });
    });
    return to_python(first);
}

// The state must reach a new stream only when the last one has finished with it.
std::unique_lock<std::mutex> stream_batch::take_turn(std::uintptr_t address)
{
    std::unique_lock turn(d_mutex);
    const auto stream = pointer<CUstream_st>(address);
    dsp::card* const card =
        d_has_run && stream != d_stream ? dsp::card_of(d_streams->where()) : nullptr;
    if (card) {
        const auto finished = card->make_event();
        card->record(finished.get(), d_stream);
        card->stream_wait(stream, finished.get());
    }
    d_has_run = true;
    d_stream = stream;
    d_streams->use_stream(stream);
    return turn;
}

void bind_stream_batch(py::module_& module)
{
    py::class_<operation_maker>(module, "operation_maker").def(py::init(&described_maker));
    py::class_<stream_batch>(module, "stream_batch")
        .def(py::init([](const operation_maker& maker, int gpu, std::size_t streams) {
            const py::gil_scoped_release released;
            return std::make_unique<stream_batch>(maker, gpu, streams);
        }))
        .def("form", &form_of)
        .def("held", &stream_batch::held)
        .def("outputs_for", &stream_batch::outputs_for)
        .def("run", &stream_batch::run, unlocked)
        .def("reset", &stream_batch::reset, unlocked)
        .def("invoke", &stream_batch::invoke);
}

} // namespace gr::cudsp::python
