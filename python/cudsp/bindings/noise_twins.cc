// SPDX-License-Identifier: GPL-3.0-or-later
#include "binding.h"

#include <gr-cudsp/channel_model.h>
#include <gr-cudsp/noise_source.h>

namespace gr::cudsp::python
{
namespace
{

/// Takes analog.GR_GAUSSIAN and its kin, or their numbers.
analog::noise_type_t to_noise_type(int type)
{
    if (type < analog::GR_UNIFORM || type > analog::GR_IMPULSE)
        throw py::value_error("type is " + std::to_string(type) +
                              "; it must be analog.GR_UNIFORM (200), GR_GAUSSIAN (201), "
                              "GR_LAPLACIAN (202) or GR_IMPULSE (203)");
    return static_cast<analog::noise_type_t>(type);
}

template <class Block>
void bind_noise_source(py::module_& module, const char* name)
{
    bind_block<Block, gr::sync_block>(module, name,
                                      R"(White noise, scaled as analog.noise_source's.

type: analog.GR_UNIFORM or GR_GAUSSIAN; for real noise also GR_LAPLACIAN or GR_IMPULSE.
ampl: for Gaussian noise the RMS amplitude, I and Q together.
seed: every seed repeats, 0 too, and gives the same samples on any device.
device: 'auto', 'cpu', 'cuda' or 'cuda:N'.)")
        .def(py::init([](int type, double ampl, std::int64_t seed, const std::string& device) {
                 return Block::make(to_noise_type(type), ampl, seed, device);
             }),
             "type"_a, "ampl"_a, "seed"_a = 0, "device"_a = "auto")
        .def(
            "set_type", [](Block& self, int type) { self.set_type(to_noise_type(type)); },
            "type"_a)
        .def("set_amplitude", &Block::set_amplitude, "ampl"_a)
        .def("type",
             [](const Block& self) {
                 return py::module_::import("gnuradio.analog")
                     .attr("noise_type_t")(int(self.type()));
             })
        .def("amplitude", &Block::amplitude);
}

const binding bound([](py::module_& module) {
    bind_noise_source<noise_source_f>(module, "noise_source_f");
    bind_noise_source<noise_source_c>(module, "noise_source_c");

    bind_block<channel_model>(
        module, "channel_model",
        R"(The twin of channels.channel_model: resample, filter, rotate, add noise.

noise_voltage: the noise's RMS amplitude, I and Q together.
frequency_offset: in cycles a sample.
epsilon: the ratio of the sample clocks; output n is the input at 3 + n * epsilon.
taps: complex multipath taps.
noise_seed: the same seed gives the same noise on any device.
block_tags: True drops all tags.
device: 'auto', 'cpu', 'cuda' or 'cuda:N'.)")
        .def(py::init([](double noise_voltage, double frequency_offset, double epsilon,
                         const py::object& taps, double noise_seed, bool block_tags,
                         const std::string& device) {
                 return channel_model::make(noise_voltage, frequency_offset, epsilon,
                                            as_vector<gr_complex>(taps, "taps"), noise_seed,
                                            block_tags, device);
             }),
             "noise_voltage"_a = 0.0, "frequency_offset"_a = 0.0, "epsilon"_a = 1.0,
             "taps"_a = std::vector{1}, "noise_seed"_a = 0, "block_tags"_a = false,
             "device"_a = "auto")
        .def("set_noise_voltage", &channel_model::set_noise_voltage, "noise_voltage"_a)
        .def("set_frequency_offset", &channel_model::set_frequency_offset, "frequency_offset"_a)
        .def(
            "set_taps",
            [](channel_model& self, const py::object& taps) {
                self.set_taps(as_vector<gr_complex>(taps, "taps"));
            },
            "taps"_a)
        .def("set_timing_offset", &channel_model::set_timing_offset, "epsilon"_a)
        .def("noise_voltage", &channel_model::noise_voltage)
        .def("frequency_offset", &channel_model::frequency_offset)
        .def("taps", &channel_model::taps)
        .def("timing_offset", &channel_model::timing_offset);
});

} // namespace
} // namespace gr::cudsp::python
