// SPDX-License-Identifier: GPL-3.0-or-later
#include "binding.h"

#include <gr-cudsp/fft_v.h>
#include <gr-cudsp/logpwrfft.h>
#include <gr-cudsp/spectrometer.h>

namespace gr::cudsp::python
{
namespace
{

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
    auto bound = bind_signed<Block>(module, name, signatures::fft(),
                                    init_unlocked(&Block::make, window_list));
    bound.def("set_window", &set_window<Block>, "window"_a,
              "Returns False, and changes nothing, for a wrong length.");
    add_thread_setting(bound);
}

void bind_spectrometer(py::module_& module)
{
    auto bound = bind_signed<spectrometer>(module, "spectrometer", signatures::spectrometer(),
                                           init_unlocked(&spectrometer::make, window_list));
    bound.def("set_window", &set_window<spectrometer>, "window"_a);
    add_setting(bound, "averages", &spectrometer::averages, &spectrometer::set_averages);
    bound.def(
        "flush_at_end", &spectrometer::flush_at_end, unlocked,
        "Before the start: asks for one last spectrum of what is left when the input ends.");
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
