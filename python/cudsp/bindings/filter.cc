// SPDX-License-Identifier: GPL-3.0-or-later
#include "binding.h"

#include <gr-cudsp/dc_blocker.h>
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
#include <gr-cudsp/rational_resampler.h>
#include <gr-cudsp/single_pole_iir_filter.h>

#include "core/arguments.h"

namespace gr::cudsp::python
{
namespace
{

constexpr const char* interpolator_doc =
    R"(Polyphase upsampler: y[nL + p] = sum over k of taps[kL + p] x[n - k].

interpolation: L, outputs for each input; 1 to 65536.
taps: 1 to 2**20, at the output rate. Taps that sum to L keep a signal's amplitude.
device: 'auto', 'cpu', 'cuda' or 'cuda:N'.)";

constexpr const char* decimator_doc =
    R"(Decimating FIR filter: y[m] = sum over k of taps[k] x[mM - k].

It is exact on small integers. For long taps, fft_filter is much quicker.

decimation: M, inputs for each output; 1 to 65536.
taps: 1 to 2**20, at the input rate.
device: 'auto', 'cpu', 'cuda' or 'cuda:N'.)";

constexpr const char* fft_filter_doc =
    R"(An FIR filter that uses FFTs wherever they are quicker.

It never waits to fill a block, and a NaN spoils only its own window.

decimation: inputs for each output; 1 to 65536.
taps: 1 to 2**20, at the input rate.
nthreads: kept as stock's is; it has no effect.
device: 'auto', 'cpu', 'cuda' or 'cuda:N'.)";

constexpr const char* resampler_doc = R"(Changes the sample rate by interpolation / decimation.

interpolation, decimation: 1 to 65536.
taps: up to 2**20, at interpolation times the input rate. If there are none, the rates are
    divided by their common factor and a low-pass filter is designed.
fractional_bw: the edge of that filter's passband, as a share of the lower sample rate;
    under 0.5. Zero or less means 0.4.
device: 'auto', 'cpu', 'cuda' or 'cuda:N'.)";

constexpr const char* halfband_doc = R"(Decimates by 2**stages with half-band filters.

order: 2, 4, 6 or 8; a stage has 2 * order - 1 taps.
stages: 1 to 10.
device: 'auto', 'cpu', 'cuda' or 'cuda:N'.)";

template <class Block, class Tap, class... Bases>
auto bind_filter(py::module_& module, const std::string& name, const char* doc)
{
    return bind_block<Block, Bases...>(module, name.c_str(), doc)
        .def("set_taps", taking_vector<Block>(&filter_block<Tap>::set_taps, "taps"), "taps"_a,
             "Takes effect at the next output. Any length will do; no item is lost.")
        .def(
            "taps", [](const Block& block) { return block.taps(); }, unlocked,
            "The taps, with zeros at the end up to a multiple of the interpolation.");
}

template <class Block, class Tap, class Base>
void bind_fir(py::module_& module, const std::string& name, const char* rate, const char* doc)
{
    bind_filter<Block, Tap, Base, gr::sync_block>(module, name, doc)
        .def(init_unlocked(&Block::make), py::arg(rate), "taps"_a, "device"_a = "auto");
}

template <class Sample, class Tap>
void bind_filters(py::module_& module, const std::string& suffix)
{
    bind_fir<interp_fir_filter<Sample, Tap>, Tap, gr::sync_interpolator>(
        module, "interp_fir_filter_" + suffix, "interpolation", interpolator_doc);
    bind_fir<fir_filter<Sample, Tap>, Tap, gr::sync_decimator>(module, "fir_filter_" + suffix,
                                                               "decimation", decimator_doc);

    using fast = fft_filter<Sample, Tap>;
    auto bound = bind_filter<fast, Tap, gr::sync_decimator, gr::sync_block>(
        module, "fft_filter_" + suffix, fft_filter_doc);
    bound.def(init_unlocked(&fast::make), "decimation"_a, "taps"_a, "nthreads"_a = 1,
              device_argument());
    add_thread_setting(bound);

    using resampler = rational_resampler<Sample, Tap>;
    bind_filter<resampler, Tap>(module, "rational_resampler_" + suffix, resampler_doc)
        .def(init_unlocked(&resampler::make), "interpolation"_a, "decimation"_a,
             "taps"_a = py::list(), "fractional_bw"_a = 0.0, "device"_a = "auto")
        .def("interpolation", &resampler::interpolation)
        .def("decimation", &resampler::decimation);
}

template <class Block>
void bind_halfband(py::module_& module, const char* name)
{
    bind_block<Block, gr::sync_decimator, gr::sync_block>(module, name, halfband_doc)
        .def(init_unlocked(&Block::make), "order"_a = 8, "stages"_a = 1, "device"_a = "auto")
        .def("taps", &Block::taps, "The taps of one stage.");
}

template <class Block>
void bind_moving_average(py::module_& module, const char* name)
{
    bind_block<Block, gr::sync_block>(module, name, R"(A moving sum, times a scale.

y[n] = scale * (x[n] + ... + x[n - length + 1]), for each element of a vector. An output depends
only on its own window, and the work for it does not depend on the length.

length: items in the window, 1 to 2**24; length * vlen is at most 2**26.
scale: a factor of the stream's type; 1 / length gives the mean.
max_iter: accepted as the stock block's is; it has no effect.
vlen: samples in an item.
device: 'auto', 'cpu', 'cuda' or 'cuda:N'.)")
        .def(init_unlocked(&Block::make), "length"_a, "scale"_a, "max_iter"_a = 4096,
             "vlen"_a = 1, "device"_a = "auto")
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
    const std::string doc = with_device(R"(Moves a band to 0 Hz, filters and decimates.

decimation: inputs for each output; 1 to 65536.
taps: 1 to 2**20, of the filter around 0 Hz, at the input rate.
center_freq, sampling_freq: the middle of the band and the input rate, in hertz.)");
    auto bound = bind_filter<block, Tap, gr::sync_decimator, gr::sync_block>(
        module, "freq_xlating_fir_filter_" + suffix, doc.c_str());
    bound.def(init_unlocked(&block::make), "decimation"_a, "taps"_a, "center_freq"_a,
              "sampling_freq"_a, device_argument());
    add_setting(bound, "center_freq", &block::center_freq, &block::set_center_freq);
}

void bind_xlating_fft(py::module_& module)
{
    using block = freq_xlating_fft_filter_ccc;
    const std::string doc = with_device(R"(Moves a band to 0 Hz, then works as fft_filter.

decim: inputs for each output; 1 to 65536.
taps: 1 to 2**20, of the filter around 0 Hz, at the input rate.
center_freq, samp_rate: the middle of the band and the input rate, in hertz.)");
    auto bound = bind_filter<block, gr_complex, gr::sync_decimator, gr::sync_block>(
        module, "freq_xlating_fft_filter_ccc", doc.c_str());
    bound.def(init_unlocked(&block::make), "decim"_a, "taps"_a, "center_freq"_a, "samp_rate"_a,
              device_argument());
    add_setting(bound, "center_freq", &block::center_freq, &block::set_center_freq);
    add_thread_setting(bound, "nthreads");
}

template <class Sample, class Tap>
void bind_iir(py::module_& module, const std::string& suffix)
{
    using block = iir_filter<Sample, Tap>;
    bind_twin<block>(module, "iir_filter_" + suffix,
                     R"(A recursive filter, computed in double precision.

fftaps: on the input, as SciPy's b; none give zeros.
fbtaps: on the output, up to 1024; the first is ignored, and none mean no feedback.
oldstyle: the feedback is added. If False it is subtracted, as with SciPy's a.)")
        .def(py::init([](const py::object& fftaps, const py::object& fbtaps, bool oldstyle,
                         const std::string& device) {
                 return call_unlocked(block::make, as_vector<Tap>(fftaps, "fftaps"),
                                      as_vector<Tap>(fbtaps, "fbtaps"), oldstyle, device);
             }),
             "fftaps"_a, "fbtaps"_a, "oldstyle"_a = true, device_argument())
        .def(
            "set_taps",
            [](block& self, const py::object& fftaps, const py::object& fbtaps) {
                call_unlocked(&block::set_taps, self, as_vector<Tap>(fftaps, "fftaps"),
                              as_vector<Tap>(fbtaps, "fbtaps"));
            },
            "fftaps"_a, "fbtaps"_a, "Keeps the past inputs and outputs.");
}

void bind_emphasis(py::module_& module)
{
    const std::string arguments =
        "\n\nfs: the sample rate, in hertz.\ntau: the time constant, in seconds.";
    bind_made<fm_deemph>(module, "fm_deemph", "FM de-emphasis." + arguments, "fs"_a,
                         "tau"_a = 75e-6);
    bind_made<fm_preemph>(
        module, "fm_preemph",
        "FM pre-emphasis." + arguments +
            "\nfh: where it levels off, in hertz; 0.4625 fs unless it is between 0 and fs / 2.",
        "fs"_a, "tau"_a = 75e-6, "fh"_a = -1.0);
}

template <class T>
void bind_dc_filters(py::module_& module, const std::string& suffix)
{
    using pole = single_pole_iir_filter<T>;
    bind_made<pole>(module, "single_pole_iir_filter_" + suffix,
                    "y[n] = alpha x[n] + (1 - alpha) y[n - 1].\n\nalpha: 0 to 1.\nvlen: "
                    "samples in an item.",
                    "alpha"_a, "vlen"_a = 1)
        .def("set_taps", &pole::set_taps, unlocked, "alpha"_a);
    bind_made<dc_blocker<T>>(module, "dc_blocker_" + suffix,
                             R"(Takes a moving mean from the delayed input.

D: samples in a mean; 1 to 2**20.
long_form: four means in series, not two, for a flatter passband.)",
                             "D"_a, "long_form"_a)
        .def("group_delay", &dc_blocker<T>::group_delay);
}

void bind_hilbert(py::module_& module)
{
    bind_twin<hilbert_fc>(module, "hilbert_fc",
                          R"(Makes the analytic signal, which has only the positive frequencies.

ntaps: 2 or more; an even number is raised by one. The delay is half of it.
window, param: as for firdes.hilbert; 0 is WIN_HAMMING.)")
        .def(py::init(
                 [](std::int64_t ntaps, int window, double param, const std::string& device) {
                     dsp::check_count("window", window, fft::window::WIN_HAMMING,
                                      fft::window::WIN_TUKEY);
                     return call_unlocked(hilbert_fc::make, ntaps,
                                          fft::window::win_type(window), param, device);
                 }),
             "ntaps"_a, "window"_a = 0, "param"_a = 6.76, device_argument());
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
    bind_emphasis(module);
    bind_dc_filters<float>(module, "ff");
    bind_dc_filters<gr_complex>(module, "cc");
    bind_hilbert(module);
    bind_halfband<halfband_decimator_ff>(module, "halfband_decimator_ff");
    bind_halfband<halfband_decimator_cc>(module, "halfband_decimator_cc");
    bind_moving_average<moving_average_ff>(module, "moving_average_ff");
    bind_moving_average<moving_average_cc>(module, "moving_average_cc");
}

} // namespace gr::cudsp::python
