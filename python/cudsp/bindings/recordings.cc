// SPDX-License-Identifier: GPL-3.0-or-later
// The readers and writers of lib/io, for cudsp.tools.recordings.
#include "binding.h"

#include "blocks/files/recording_blocks.h"

#include <boost/thread/thread.hpp>

namespace gr::cudsp::python
{
namespace
{

template <class T>
using shared_class = py::class_<T, std::shared_ptr<T>>;

/// Calls `action` without the GIL. Its waits for a pipe end on a signal and, where a block's
/// thread has asked for a header, when the flowgraph stops.
template <class Action>
auto interruptibly(const Action& action)
{
    const py::gil_scoped_release released;
    const dsp::interruption_scope scope([] {
        if (boost::this_thread::interruption_requested())
            throw std::invalid_argument("the flowgraph stopped in the middle of a header");
        const py::gil_scoped_acquire held;
        if (PyErr_CheckSignals())
            throw py::error_already_set();
    });
    return action();
}

/// A file's name in it need not be UTF-8.
std::string message_of(const py::error_already_set& error)
{
    return py::str(error.value())
        .attr("encode")("errors"_a = "backslashreplace")
        .cast<std::string>();
}

/// A Python function that any thread may call and release. A refusal keeps its message.
template <class Result, class... Arguments>
std::function<Result(Arguments...)> for_any_thread(const py::object& function)
{
    if (function.is_none())
        return {};
    const std::shared_ptr<py::object> kept(new py::object(function), [](py::object* last) {
        const py::gil_scoped_acquire held;
        delete last;
    });
    return [kept](Arguments... arguments) {
        const py::gil_scoped_acquire held;
        try {
            return (*kept)(arguments...).template cast<Result>();
        } catch (const py::error_already_set& refusal) {
            if (!refusal.matches(PyExc_Exception))
                throw;
            throw std::invalid_argument(message_of(refusal));
        }
    };
}

dsp::frame_format as_frame_format(const py::handle& form, std::size_t channels)
{
    const auto rail = form.attr("rail").cast<py::dtype>();
    return {rail.kind(), form.attr("sample_bytes").cast<std::size_t>() / 2,
            rail.attr("str").cast<std::string>()[0] == '>', form.attr("zero").cast<double>(),
            channels};
}

void bind_input_file(py::module_& module)
{
    using io::input_file;
    shared_class<input_file>(module, "_input_file")
        .def(py::init([](const std::string& name, int descriptor) {
            return std::make_shared<input_file>(io::descriptor::duplicate(name, descriptor));
        }))
        .def_property_readonly("size", &input_file::size)
        .def("narrow", &input_file::narrow)
        .def("peek", [](input_file& self, std::uint64_t offset, std::size_t size,
                        std::size_t least) {
            return py::bytes(interruptibly([&] { return self.peek(offset, size, least); }));
        });
}

std::shared_ptr<io::recording> make_recording(const std::shared_ptr<io::input_file>& file,
                                              const py::object& form, std::size_t channels,
                                              const std::vector<std::uint64_t>& offsets,
                                              const std::vector<std::uint64_t>& sizes,
                                              const py::object& next_span,
                                              const py::object& check_end)
{
    std::vector<io::span> spans;
    for (std::size_t index = 0; index < offsets.size(); index++)
        spans.push_back({offsets[index], sizes.at(index)});
    io::stream_layout layout{{}, for_any_thread<void, std::uint64_t, bool>(check_end)};
    using pair = std::optional<std::pair<std::uint64_t, std::uint64_t>>;
    if (const auto next = for_any_thread<pair>(next_span))
        layout.next_span = [next]() -> std::optional<io::span> {
            const pair found = next();
            return found ? std::optional(io::span{found->first, found->second}) : std::nullopt;
        };
    return std::make_shared<io::recording>(file, as_frame_format(form, channels), spans,
                                           layout);
}

void bind_readers(py::module_& module)
{
    using io::recording, io::recording_reader;
    shared_class<recording>(module, "_recording")
        .def(py::init(&make_recording))
        .def_readwrite("silence", &recording::silence)
        .def("energy", &recording::energy, unlocked)
        .def("peek", [](recording& self, std::uint64_t first, std::size_t count,
                        std::size_t least) {
            const auto samples = interruptibly([&] { return self.peek(first, count, least); });
            return py::array_t<gr_complex>(py::ssize_t(samples.size()), samples.data());
        });
    shared_class<recording_reader>(module, "_recording_reader")
        .def(py::init([](const std::vector<std::shared_ptr<recording>>& parts,
                         std::optional<std::uint64_t> most, std::uint64_t padding,
                         bool repeats) {
            return std::make_shared<recording_reader>(
                parts, io::reading_plan{most.value_or(UINT64_MAX), padding, repeats});
        }))
        .def("abandon", &recording_reader::abandon)
        .def("error", &recording_reader::error);
}

void bind_writer(py::module_& module)
{
    using io::recording_writer;
    shared_class<recording_writer>(module, "_recording_writer")
        .def(py::init([](const std::string& name, int descriptor, const py::object& form,
                         std::size_t channels, bool is_stream, bool has_header) {
            return std::make_shared<recording_writer>(
                io::descriptor::duplicate(name, descriptor), as_frame_format(form, channels),
                is_stream, has_header);
        }))
        .def("written", &recording_writer::written)
        .def("stop", &recording_writer::stop, unlocked)
        .def("fail", &recording_writer::fail)
        .def("error", &recording_writer::error)
        .def(
            "rounding",
            [](const recording_writer& self) {
                const auto [cost, compared] = self.rounding();
                return std::tuple(std::uint64_t(cost.clipped), cost.signal, cost.error,
                                  cost.noise, compared);
            },
            unlocked)
        .def(
            "next_news",
            [](recording_writer& self) {
                const auto news = self.keeper.next();
                return news ? std::optional(std::pair(news->length, news->pauses))
                            : std::nullopt;
            },
            unlocked);
}

} // namespace

void bind_recording_family(py::module_& module)
{
    bind_input_file(module);
    bind_readers(module);
    bind_writer(module);
    using tags = std::shared_ptr<tag_queue>;
    shared_class<tag_queue>(module, "_tag_queue")
        .def(py::init())
        .def("add", &tag_queue::add)
        .def("take", &tag_queue::take);
    bind_block<recording_source, gr::hier_block2>(module, "_recording_source")
        .def(py::init([](const std::shared_ptr<io::recording_reader>& reader,
                         const std::string& device, const tags& queue, bool reports_failures) {
                 return gnuradio::make_block_sptr<recording_source>(
                     reader, recording_options{device, queue, reports_failures});
             }),
             "reader"_a, "device"_a, "tags"_a = nullptr, "reports_failures"_a = false);
    bind_block<recording_sink, gr::hier_block2>(module, "_recording_sink")
        .def(py::init([](const std::shared_ptr<io::recording_writer>& writer,
                         const std::string& device, const tags& queue, bool reports_failures,
                         const std::vector<std::string>& keys, std::uint64_t skipped,
                         bool is_compared) {
                 return gnuradio::make_block_sptr<recording_sink>(
                     writer, recording_options{device, queue, reports_failures}, keys, skipped,
                     is_compared);
             }),
             "writer"_a, "device"_a, "tags"_a = nullptr, "reports_failures"_a = false,
             "keys"_a = std::vector<std::string>(), "skipped"_a = 0, "is_compared"_a = false);
}

} // namespace gr::cudsp::python
