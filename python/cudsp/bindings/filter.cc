// SPDX-License-Identifier: GPL-3.0-or-later
#include "binding.h"

#include <gr-cudsp/fft_filter.h>
#include <gr-cudsp/fir_filter.h>
#include <gr-cudsp/fm_deemph.h>
#include <gr-cudsp/fm_preemph.h>
#include <gr-cudsp/freq_xlating_fft_filter.h>
#include <gr-cudsp/freq_xlating_fir_filter.h>
#include <gr-cudsp/halfband_decimator.h>
#include <gr-cudsp/hilbert_fc.h>
#include <gr-cudsp/interp_fir_filter.h>
#include <gr-cudsp/moving_average.h>
#include <gr-cudsp/single_pole_iir_filter.h>

#include "core/arguments.h"

namespace gr::cudsp::python
{
namespace
{

template <class Block, class Tap, class Signature>
auto bind_filter(py::module_& module, const std::string& name, const Signature& given)
{
    return bind_made<Block>(module, name, given)
        .def("set_taps", taking_vector<Block>(&filter_block<Tap>::set_taps, "taps"), "taps"_a,
             "Takes effect at the next output. Any length will do; no item is lost.")
        .def(
            "taps", [](const Block& block) { return block.taps(); }, unlocked,
            "The taps, with zeros at the end up to a multiple of the interpolation.");
}

template <class Sample, class Tap>
void bind_filters(py::module_& module, const std::string& suffix)
{
    bind_filter<interp_fir_filter<Sample, Tap>, Tap>(module, "interp_fir_filter_" + suffix,
                                                     signatures::interp_fir_filter());
    bind_filter<fir_filter<Sample, Tap>, Tap>(module, "fir_filter_" + suffix,
                                              signatures::fir_filter());
    auto fast = bind_filter<fft_filter<Sample, Tap>, Tap>(module, "fft_filter_" + suffix,
                                                          signatures::fft_filter());
    add_thread_setting(fast);
}

template <class Block>
void bind_halfband(py::module_& module, const char* name)
{
    bind_made<Block>(module, name, signatures::halfband_decimator())
        .def("taps", &Block::taps, "The taps of one stage.");
}

template <class Block>
void bind_moving_average(py::module_& module, const char* name)
{
    bind_made<Block>(module, name, signatures::moving_average())
        .def("length", &Block::length, unlocked, "Items in the window.")
        .def("scale", &Block::scale, unlocked, "The factor on the sum.")
        .def("set_length", &Block::set_length, unlocked, "length"_a,
             "Changes the window. Input older than the old window counts as zero.")
        .def("set_scale", &Block::set_scale, unlocked, "scale"_a,
             "Changes the factor on the sum.")
        .def("set_length_and_scale", &Block::set_length_and_scale, unlocked, "length"_a,
             "scale"_a, "Changes both at the same item.");
}

template <class Sample, class Tap>
void bind_xlating(py::module_& module, const std::string& suffix)
{
    using block = freq_xlating_fir_filter<Sample, Tap>;
    auto bound = bind_filter<block, Tap>(module, "freq_xlating_fir_filter_" + suffix,
                                         signatures::freq_xlating_fir_filter());
    add_setting(bound, "center_freq", &block::center_freq, &block::set_center_freq);
}

void bind_xlating_fft(py::module_& module)
{
    using block = freq_xlating_fft_filter_ccc;
    auto bound = bind_filter<block, gr_complex>(module, "freq_xlating_fft_filter_ccc",
                                                signatures::freq_xlating_fft_filter());
    add_setting(bound, "center_freq", &block::center_freq, &block::set_center_freq);
    add_thread_setting(bound, "nthreads");
    bound.def("declare_sample_delay",
              py::overload_cast<unsigned>(&gr::block::declare_sample_delay), "samp_delay"_a);
}

template <class Sample, class Tap>
void bind_iir(py::module_& module, const std::string& suffix)
{
    using block = iir_filter<Sample, Tap>;
    const auto make = [](const py::object& fftaps, const py::object& fbtaps, bool oldstyle,
                         const std::string& device) {
        return call_unlocked(block::make, as_vector<Tap>(fftaps, "fftaps"),
                             as_vector<Tap>(fbtaps, "fbtaps"), oldstyle, device);
    };
    bind_signed<block>(module, "iir_filter_" + suffix, signatures::iir_filter(), py::init(make))
        .def(
            "set_taps",
            [](block& self, const py::object& fftaps, const py::object& fbtaps) {
                call_unlocked(&block::set_taps, self, as_vector<Tap>(fftaps, "fftaps"),
                              as_vector<Tap>(fbtaps, "fbtaps"));
            },
            "fftaps"_a, "fbtaps"_a,
            "Keeps the past inputs and outputs, unless the output is NaN or infinite.");
}

template <class T>
void bind_dc_filters(py::module_& module, const std::string& suffix)
{
    using pole = single_pole_iir_filter<T>;
    bind_made<pole>(module, "single_pole_iir_filter_" + suffix,
                    signatures::single_pole_iir_filter())
        .def("set_taps", &pole::set_taps, unlocked, "alpha"_a);
}

void bind_hilbert(py::module_& module)
{
    const auto make = [](std::int64_t ntaps, int window, double param,
                         const std::string& device) {
        dsp::check_count("window", window, fft::window::WIN_HAMMING, fft::window::WIN_TUKEY);
        return call_unlocked(hilbert_fc::make, ntaps, fft::window::win_type(window), param,
                             device);
    };
    bind_signed<hilbert_fc>(module, "hilbert_fc", signatures::hilbert(), py::init(make));
}

} // namespace

void bind_filter_family(py::module_& module)
{
    bind_filters<float, float>(module, "fff");
    bind_filters<gr_complex, float>(module, "ccf");
    bind_filters<gr_complex, gr_complex>(module, "ccc");
    bind_filters<float, gr_complex>(module, "fcc");
    bind_xlating<gr_complex, gr_complex>(module, "ccc");
    bind_xlating<gr_complex, float>(module, "ccf");
    bind_xlating<float, gr_complex>(module, "fcc");
    bind_xlating<float, float>(module, "fcf");
    bind_xlating<std::int16_t, gr_complex>(module, "scc");
    bind_xlating<std::int16_t, float>(module, "scf");
    bind_xlating_fft(module);
    bind_iir<float, double>(module, "ffd");
    bind_iir<gr_complex, float>(module, "ccf");
    bind_iir<gr_complex, double>(module, "ccd");
    bind_iir<gr_complex, gr_complex>(module, "ccc");
    bind_iir<gr_complex, gr_complexd>(module, "ccz");
    bind_made<fm_deemph>(module, "fm_deemph", signatures::fm_deemph());
    bind_made<fm_preemph>(module, "fm_preemph", signatures::fm_preemph());
    bind_dc_filters<float>(module, "ff");
    bind_dc_filters<gr_complex>(module, "cc");
    bind_hilbert(module);
    bind_halfband<halfband_decimator_ff>(module, "halfband_decimator_ff");
    bind_halfband<halfband_decimator_cc>(module, "halfband_decimator_cc");
    bind_moving_average<moving_average_ff>(module, "moving_average_ff");
    bind_moving_average<moving_average_cc>(module, "moving_average_cc");
}

} // namespace gr::cudsp::python
