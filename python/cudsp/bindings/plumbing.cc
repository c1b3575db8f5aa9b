// SPDX-License-Identifier: GPL-3.0-or-later
#include "binding.h"

#include <gr-cudsp/copy.h>
#include <gr-cudsp/deinterleave.h>
#include <gr-cudsp/delay.h>
#include <gr-cudsp/head.h>
#include <gr-cudsp/interleave.h>
#include <gr-cudsp/keep_m_in_n.h>
#include <gr-cudsp/keep_one_in_n.h>
#include <gr-cudsp/null_sink.h>
#include <gr-cudsp/null_source.h>
#include <gr-cudsp/repeat.h>
#include <gr-cudsp/selector.h>
#include <gr-cudsp/stream_to_streams.h>
#include <gr-cudsp/stream_to_tagged_stream.h>
#include <gr-cudsp/stream_to_vector.h>
#include <gr-cudsp/vector_source.h>
#include <gr-cudsp/vector_to_stream.h>

namespace gr::cudsp::python
{
namespace
{

/// For blocks that move items of any type.
std::string moving_doc(const std::string& summary, const std::string& arguments = "",
                       const std::string& size = "itemsize")
{
    return summary + "\n\n" + size + ": bytes in an item." + (arguments.empty() ? "" : "\n") +
           arguments;
}

void bind_stream_ends(py::module_& module)
{
    const char* size = "sizeof_stream_item";
    bind_made<null_source>(module, "null_source",
                           moving_doc("Gives zeros on every output.", "", size), py::arg(size));
    bind_made<null_sink>(module, "null_sink",
                         moving_doc("Discards its inputs where they are.", "", size),
                         py::arg(size));
    bind_made<head>(module, "head",
                    moving_doc("Passes the first items, and then ends. The output is optional.",
                               "nitems: how many; reset() starts the count again.", size),
                    py::arg(size), "nitems"_a)
        .def("reset", &head::restart_count, unlocked)
        .def("set_length", &head::set_length, unlocked, "nitems"_a);
}

template <class T>
void bind_vector_source(py::module_& module, const char* name)
{
    using block = vector_source<T>;
    using tags = std::vector<tag_t>;
    constexpr std::int64_t most = dsp::limits::frame_bytes / sizeof(T);
    bind_twin<block>(module, name, R"(Gives the samples of a list, which it keeps on its device.

data: the samples, up to 512 MiB.
repeat: whether to give them over and over.
vlen: samples in an item.
tags: their offsets count items from the start of the data.)")
        .def(py::init([](const py::object& data, bool repeat, std::int64_t vlen,
                         const tags& marks, const std::string& device) {
                 return call_unlocked(block::make, as_vector<T>(data, "data", most), repeat,
                                      vlen, marks, device);
             }),
             "data"_a, "repeat"_a = false, "vlen"_a = 1, "tags"_a = py::list(),
             device_argument())
        .def(
            "set_data",
            [](block& self, const py::object& data, const tags& marks) {
                call_unlocked(&block::set_data, self, as_vector<T>(data, "data", most), marks);
            },
            "data"_a, "tags"_a = py::list())
        .def("set_repeat", &block::set_repeat, unlocked, "repeat"_a)
        .def("rewind", &block::rewind, unlocked);
}

void bind_switches(py::module_& module)
{
    auto copier = bind_made<copy>(
        module, "copy",
        moving_doc("Copies each input to its output, or while disabled drops it."),
        "itemsize"_a);
    add_setting(copier, "enabled", &copy::enabled, &copy::set_enabled, "enable");

    auto chooser = bind_made<selector>(
        module, "selector",
        moving_doc("Copies one input to one output. Idle inputs lose as many items.",
                   "input_index, output_index: the ports, from 0."),
        "itemsize"_a, "input_index"_a, "output_index"_a);
    add_setting(chooser, "enabled", &selector::enabled, &selector::set_enabled, "enable");
    add_setting(chooser, "input_index", &selector::input_index, &selector::set_input_index);
    add_setting(chooser, "output_index", &selector::output_index, &selector::set_output_index);

    auto delayer = bind_made<delay>(module, "delay",
                                    moving_doc("Puts zeros before each stream.",
                                               "delay: how many. While it runs, a longer one "
                                               "inserts zeros and a shorter skips items."),
                                    "itemsize"_a, "delay"_a);
    add_setting(delayer, "dly", &delay::dly, &delay::set_dly, "d");
}

void bind_rate_changers(py::module_& module)
{
    auto repeater = bind_made<repeat>(
        module, "repeat", moving_doc("Gives each item several times.", "repeat: how often."),
        "itemsize"_a, "repeat"_a);
    add_setting(repeater, "interpolation", &repeat::interpolation, &repeat::set_interpolation,
                "interp");

    bind_made<keep_one_in_n>(
        module, "keep_one_in_n",
        moving_doc("Keeps the last of every n items.", "n: set_n() starts the count again."),
        "itemsize"_a, "n"_a)
        .def("set_n", &keep_one_in_n::set_n, unlocked, "n"_a);
    bind_made<keep_m_in_n>(
        module, "keep_m_in_n",
        moving_doc(
            "Keeps m of every n items.",
            "m, n: m is at most n. Each setter starts a new group.\n"
            "offset: the first that is kept. Those past the group's end come from its start."),
        "itemsize"_a, "m"_a, "n"_a, "offset"_a)
        .def("set_m", &keep_m_in_n::set_m, unlocked, "m"_a)
        .def("set_n", &keep_m_in_n::set_n, unlocked, "n"_a)
        .def("set_offset", &keep_m_in_n::set_offset, unlocked, "offset"_a)
        .def("set_pattern", &keep_m_in_n::set_pattern, unlocked, "m"_a, "n"_a, "offset"_a,
             "For values that are valid only together.");
}

void bind_regroupers(py::module_& module)
{
    const char* turn = "blocksize: items in a turn.";
    bind_made<interleave>(module, "interleave",
                          moving_doc("Takes items from each input in turn.", turn),
                          "itemsize"_a, "blocksize"_a = 1);
    bind_made<deinterleave>(module, "deinterleave",
                            moving_doc("Gives items to each output in turn.", turn),
                            "itemsize"_a, "blocksize"_a = 1);
    bind_made<stream_to_streams>(
        module, "stream_to_streams",
        moving_doc("Gives an item to each output in turn.", "nstreams: the number of outputs."),
        "itemsize"_a, "nstreams"_a);

    const char* length = "nitems_per_block: items in a vector.";
    bind_made<stream_to_vector>(
        module, "stream_to_vector",
        moving_doc("Joins items into vectors. A last one that is not full is dropped.", length),
        "itemsize"_a, "nitems_per_block"_a);
    bind_made<vector_to_stream>(module, "vector_to_stream",
                                moving_doc("Splits vectors into their items.", length),
                                "itemsize"_a, "nitems_per_block"_a);

    using tagger = stream_to_tagged_stream;
    bind_made<tagger>(module, "stream_to_tagged_stream",
                      moving_doc("Marks each packet with a tag that holds its length.",
                                 "vlen: such items in a vector.\n"
                                 "packet_len: set_packet_len() moves the tags, "
                                 "set_packet_len_pmt() changes their value.\n"
                                 "len_tag_key: the tags' key."),
                      "itemsize"_a, "vlen"_a, "packet_len"_a, "len_tag_key"_a)
        .def("set_packet_len", &tagger::set_packet_len, unlocked, "packet_len"_a)
        .def("set_packet_len_pmt", &tagger::set_packet_len_pmt, unlocked, "packet_len"_a);
}

} // namespace

void bind_plumbing_family(py::module_& module)
{
    bind_stream_ends(module);
    bind_vector_source<gr_complex>(module, "vector_source_c");
    bind_vector_source<float>(module, "vector_source_f");
    bind_vector_source<std::int32_t>(module, "vector_source_i");
    bind_vector_source<std::int16_t>(module, "vector_source_s");
    bind_vector_source<std::uint8_t>(module, "vector_source_b");
    bind_switches(module);
    bind_rate_changers(module);
    bind_regroupers(module);
}

} // namespace gr::cudsp::python
