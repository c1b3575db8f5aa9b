// SPDX-License-Identifier: GPL-3.0-or-later
// The names with an underscore get their default taps, and their help, in pfb.py.
#include "binding.h"

#include <gr-cudsp/channelizer_vcc.h>
#include <gr-cudsp/mmse_resampler.h>
#include <gr-cudsp/pfb_arb_resampler.h>
#include <gr-cudsp/pfb_channelizer_ccf.h>
#include <gr-cudsp/pfb_decimator_ccf.h>
#include <gr-cudsp/pfb_synthesizer_ccf.h>

namespace gr::cudsp::python
{
namespace
{

template <class Block, class Tap = float, class Signature>
auto bind_bank(py::module_& module, const std::string& name, const Signature& given)
{
    return bind_made<Block>(module, name, given)
        .def("set_taps", taking_vector<Block>(&bank_block<Tap>::set_taps, "taps"), "taps"_a,
             "Takes effect at the next output. Any length will do; no item is lost.")
        .def(
            "taps", [](const Block& block) { return block.taps(); }, unlocked,
            "A row for each branch, with zeros at the end.")
        .def(
            "print_taps", [](const Block& block) { block.print_taps(); }, unlocked);
}

template <class Bound>
void add_channel_map(Bound bound, const char* argument = "map")
{
    using block = typename Bound::type;
    bound
        .def("set_channel_map",
             taking_vector<block>(&mapped_bank_block::set_channel_map, argument),
             py::arg(argument),
             "Port i carries the channel at place i. Ports past the end are silent.")
        .def(
            "channel_map", [](const block& self) { return self.channel_map(); }, unlocked);
}

void bind_channelizers(py::module_& module)
{
    const auto splitting = signatures::pfb_channelizer();
    add_channel_map(bind_bank<pfb_channelizer_ccf>(module, "pfb_channelizer_ccf", splitting));
    add_channel_map(bind_bank<pfb::channelizer_ccf>(module, "_channelizer_ccf", splitting),
                    "newmap");
    bind_bank<channelizer_vcc>(module, "_channelizer_vcc", splitting);
    bind_bank<pfb_decimator_ccf>(module, "pfb_decimator_ccf", signatures::pfb_decimator())
        .def("set_channel", &pfb_decimator_ccf::set_channel, unlocked, "channel"_a);
    bind_bank<pfb::decimator_ccf>(module, "_decimator_ccf",
                                  signature("", "decim"_a, "taps"_a, "channel"_a))
        .def("set_channel", &pfb::decimator_ccf::set_channel, unlocked, "chan"_a);
    add_channel_map(bind_bank<pfb_synthesizer_ccf>(module, "pfb_synthesizer_ccf",
                                                   signatures::pfb_synthesizer()));
}

template <class Sample, class Tap>
void bind_arbitrary(py::module_& module, const std::string& suffix)
{
    using block = pfb_arb_resampler<Sample, Tap>;
    auto bound = bind_bank<block, Tap>(module, "pfb_arb_resampler_" + suffix,
                                       signatures::pfb_arb_resampler());
    bound.def("set_rate", &block::set_rate, unlocked, "rate"_a)
        .def("interpolation_rate", &block::interpolation_rate)
        .def("decimation_rate", &block::decimation_rate)
        .def("fractional_rate", &block::fractional_rate)
        .def("taps_per_filter", &block::taps_per_filter, unlocked)
        .def("group_delay", &block::group_delay, unlocked)
        .def("phase_offset", &block::phase_offset, unlocked, "freq"_a, "fs"_a);
    add_setting(bound, "phase", &block::phase, &block::set_phase, "ph");
}

template <class Block>
void bind_mmse(py::module_& module, const char* name)
{
    auto bound = bind_made<Block>(module, name, signatures::mmse_resampler());
    add_setting(bound, "mu", &Block::mu, &Block::set_mu);
    add_setting(bound, "resamp_ratio", &Block::resamp_ratio, &Block::set_resamp_ratio);
}

} // namespace

void bind_bank_family(py::module_& module)
{
    bind_channelizers(module);
    bind_arbitrary<float, float>(module, "fff");
    bind_arbitrary<gr_complex, float>(module, "ccf");
    bind_arbitrary<gr_complex, gr_complex>(module, "ccc");
    bind_mmse<mmse_resampler_cc>(module, "mmse_resampler_cc");
    bind_mmse<mmse_resampler_ff>(module, "mmse_resampler_ff");
}

} // namespace gr::cudsp::python
