// SPDX-License-Identifier: GPL-3.0-or-later
#include "binding.h"

#include <gr-cudsp/fft_v.h>
#include <gr-cudsp/logpwrfft.h>
#include <gr-cudsp/spectrometer.h>

namespace gr::cudsp::python
{
namespace
{

constexpr list_argument window_list{"window", dsp::limits::fft_size};

template <class Block>
auto set_window(Block& block, const py::object& window)
{
    return call_unlocked(
        &Block::set_window, block,
        python_argument<const std::vector<float>&>::converted(window, window_list));
}

template <class Block>
void bind_fft(py::module_& module, const char* name)
{
    auto bound =
        bind_twin<Block>(module, name, R"(The FFT of each vector, with no factor of 1 / size.

fft_size: 1 to 2**23.
forward: if False, the inverse transform.
window: fft_size weights, or none. It comes before any shift.
shift: 0 Hz is in the middle of the output, or for the inverse of the input.
nthreads: kept as stock's is; it has no effect.)");
    bound
        .def(init_unlocked(&Block::make, window_list), "fft_size"_a, "forward"_a, "window"_a,
             "shift"_a = false, "nthreads"_a = 1, device_argument())
        .def("set_window", &set_window<Block>, "window"_a,
             "Returns False, and changes nothing, for a wrong length.");
    add_thread_setting(bound);
}

void bind_spectrometer(py::module_& module)
{
    auto bound =
        bind_twin<spectrometer>(module, "spectrometer", R"(Power spectra that use every sample.

A frame gives |FFT(window * input_scale * x)|**2 / sum(window)**2, so a tone of amplitude 1 on a
bin reads 0 dB. One vector comes out for each `averages` frames.

fft_size: 1 to 2**23.
averages: frames in a spectrum.
window: fft_size weights; None for Hann's.
overlap: samples that a frame shares with the next.
mode: 'mean' or 'max', over the frames.
db: gives decibels, down to -379.3.
shift: puts 0 Hz in the middle.
input_type: 'fc32', 'sc16', 'sc8' or, for real samples, 'f32'; one sample an item.
input_scale: such as 1 / 32768 for sc16.)");
    bound
        .def(init_unlocked(&spectrometer::make, window_list), "fft_size"_a, "averages"_a = 1,
             "window"_a = py::none(), "overlap"_a = 0, "mode"_a = "mean", "db"_a = true,
             "shift"_a = true, "input_type"_a = "fc32", "input_scale"_a = 1.0,
             device_argument())
        .def("set_window", &set_window<spectrometer>, "window"_a);
    add_setting(bound, "averages", &spectrometer::averages, &spectrometer::set_averages);
}

/// logpwrfft.py turns stock's `win` into the window.
template <class Block>
void bind_log_power(py::module_& module, const char* name)
{
    auto bound = bind_twin<Block>(module, name, "");
    bound.def(init_unlocked(&Block::make, window_list))
        .def("set_vec_rate", &Block::set_vec_rate, unlocked, "vec_rate"_a)
        .def("frame_rate", &Block::frame_rate);
    add_setting(bound, "decimation", &Block::decimation, &Block::set_decimation, "decim");
    add_setting(bound, "sample_rate", &Block::sample_rate, &Block::set_sample_rate);
    add_setting(bound, "average", &Block::average, &Block::set_average);
    add_setting(bound, "avg_alpha", &Block::avg_alpha, &Block::set_avg_alpha);
}

} // namespace

void bind_spectral_family(py::module_& module)
{
    bind_fft<fft_vcc>(module, "fft_vcc");
    bind_fft<fft_vfc>(module, "fft_vfc");
    bind_spectrometer(module);
    bind_log_power<logpwrfft_c>(module, "_logpwrfft_c");
    bind_log_power<logpwrfft_f>(module, "_logpwrfft_f");
}

} // namespace gr::cudsp::python
