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

template <class Block, class Tap = float, class... Arguments>
auto bind_bank(py::module_& module, const std::string& name, const std::string& doc,
               const Arguments&... arguments)
{
    return bind_made<Block>(module, name, doc, arguments...)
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
    const auto rate = "oversample_rate"_a = 1.0;
    add_channel_map(bind_bank<pfb_channelizer_ccf>(
        module, "pfb_channelizer_ccf",
        R"(Splits a stream, dealt to numchans inputs, into channels.

numchans: 1 to 1024. Channel c is centred on c / numchans of the stream's rate.
taps: of a low-pass filter at the stream's rate.
oversample_rate: numchans / i, for a whole i from 1 to numchans.)",
        "numchans"_a, "taps"_a, rate));
    add_channel_map(bind_bank<pfb::channelizer_ccf>(module, "_channelizer_ccf", "",
                                                    "numchans"_a, "taps"_a, rate),
                    "newmap");
    bind_bank<channelizer_vcc>(module, "_channelizer_vcc", "", "numchans"_a, "taps"_a, rate);

    bind_bank<pfb_decimator_ccf>(module, "pfb_decimator_ccf",
                                 R"(One channel of a stream that is dealt to decim inputs.

decim: the number of channels; 1 to 1024.
taps: of a low-pass filter at the stream's rate.
channel: it is centred on channel / decim of that rate.
use_fft_rotator, use_fft_filters: accepted as stock's are; they have no effect.)",
                                 "decim"_a, "taps"_a, "channel"_a, "use_fft_rotator"_a = true,
                                 "use_fft_filters"_a = true)
        .def("set_channel", &pfb_decimator_ccf::set_channel, unlocked, "channel"_a);
    bind_bank<pfb::decimator_ccf>(module, "_decimator_ccf", "", "decim"_a, "taps"_a,
                                  "channel"_a)
        .def("set_channel", &pfb::decimator_ccf::set_channel, unlocked, "chan"_a);

    add_channel_map(bind_bank<pfb_synthesizer_ccf>(
        module, "pfb_synthesizer_ccf",
        R"(Joins channels into one stream of numchans times their rate.

numchans: the most inputs. Channel c is centred on c / numchans of the output rate.
taps: of a low-pass filter at the output rate.
twox: there are twice as many channels, half as far apart.)",
        "numchans"_a, "taps"_a, "twox"_a = false));
}

template <class Sample, class Tap>
void bind_arbitrary(py::module_& module, const std::string& suffix)
{
    using block = pfb_arb_resampler<Sample, Tap>;
    auto bound = bind_bank<block, Tap>(module, "pfb_arb_resampler_" + suffix,
                                       R"(Changes the sample rate by any factor, without drift.

rate: outputs for each input; 1 / 65536 to 65536.
taps: of a low-pass filter at filter_size times the input rate.
filter_size: its branches, between which outputs lie on straight lines.)",
                                       "rate"_a, "taps"_a, "filter_size"_a = 32);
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
    auto bound = bind_made<Block>(
        module, name,
        R"(y[m] = x(3 + phase_shift + m resamp_ratio), with no filter against aliases.

phase_shift: 0 to 1.
resamp_ratio: inputs for each output; 1 / 65536 to 65536.)",
        "phase_shift"_a, "resamp_ratio"_a);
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
