// SPDX-License-Identifier: GPL-3.0-or-later
#include "binding.h"

#include <gr-cudsp/frequency_modulator_fc.h>
#include <gr-cudsp/nbfm_rx.h>
#include <gr-cudsp/phase_modulator_fc.h>
#include <gr-cudsp/rms.h>
#include <gr-cudsp/rotator_cc.h>
#include <gr-cudsp/sig_source.h>
#include <gr-cudsp/threshold_ff.h>
#include <gr-cudsp/wfm_rcv.h>

#include "core/arguments.h"

namespace gr::cudsp::python
{
namespace
{

/// Takes analog.GR_COS_WAVE and its kin, or their numbers.
analog::gr_waveform_t to_waveform(int waveform)
{
    if (waveform < analog::GR_CONST_WAVE || waveform > analog::GR_SAW_WAVE)
        throw py::value_error(
            "waveform is " + std::to_string(waveform) +
            "; it must be from analog.GR_CONST_WAVE (100) to GR_SAW_WAVE (105)");
    return static_cast<analog::gr_waveform_t>(waveform);
}

template <class T>
void bind_sig_source(py::module_& module, const std::string& name)
{
    using block = sig_source<T>;
    auto bound = bind_twin<block>(module, name, R"(A periodic wave whose phase does not drift.

sampling_freq, wave_freq: in hertz. A constant needs neither, so both may be 0.
waveform: analog.GR_CONST_WAVE, or SIN, COS, SQR, TRI or SAW in place of CONST.
ampl, offset: y = ampl wave + offset.
phase: in radians, at the next sample.)");
    bound.def(py::init([](double rate, int waveform, double frequency, double ampl, T offset,
                          double phase, const std::string& device) {
                  return call_unlocked(block::make, rate, to_waveform(waveform), frequency,
                                       ampl, offset, phase, device);
              }),
              "sampling_freq"_a, "waveform"_a, "wave_freq"_a, "ampl"_a, "offset"_a = 0,
              "phase"_a = 0, device_argument());
    bound.def("waveform", [](const block& self) {
        return py::module_::import("gnuradio.analog")
            .attr("gr_waveform_t")(int(call_unlocked(&block::waveform, self)));
    });
    bound.def(
        "set_waveform",
        [](block& self, int waveform) { self.set_waveform(to_waveform(waveform)); }, unlocked,
        "waveform"_a);
    add_setting(bound, "sampling_freq", &block::sampling_freq, &block::set_sampling_freq);
    add_setting(bound, "frequency", &block::frequency, &block::set_frequency);
    add_setting(bound, "amplitude", &block::amplitude, &block::set_amplitude);
    add_setting(bound, "offset", &block::offset, &block::set_offset);
    add_setting(bound, "phase", &block::phase, &block::set_phase);
}

void bind_modulators(py::module_& module)
{
    bind_made<rotator_cc>(module, "rotator_cc",
                          R"(Shifts the frequency, with a phase that does not drift.

phase_inc: in radians a sample. The port cmd takes a dict of inc and, optionally, offset.
tag_inc_updates: each command leaves a tag rot_phase_inc.)",
                          "phase_inc"_a = 0.0, "tag_inc_updates"_a = false)
        .def("set_phase_inc", &rotator_cc::set_phase_inc, unlocked, "phase_inc"_a);

    using fm = frequency_modulator_fc;
    auto frequency =
        bind_made<fm>(module, "frequency_modulator_fc",
                      "y[n] = exp(j sensitivity (x[0] + ... + x[n])).\n\nsensitivity: in "
                      "radians a sample, for an input of 1.",
                      "sensitivity"_a);
    add_setting(frequency, "sensitivity", &fm::sensitivity, &fm::set_sensitivity, "sens");

    using pm = phase_modulator_fc;
    auto phase = bind_made<pm>(
        module, "phase_modulator_fc",
        "y = exp(j sensitivity x).\n\nsensitivity: in radians, for an input of 1.",
        "sensitivity"_a);
    add_setting(phase, "sensitivity", &pm::sensitivity, &pm::set_sensitivity, "s");
    add_setting(phase, "phase", &pm::phase, &pm::set_phase, "p");
}

/// Stock's receivers are written in Python, and take rates such as 48e3.
std::int64_t whole(const char* name, double value)
{
    return dsp::check_whole(name, value, 1, INT_MAX);
}

template <class Receiver>
auto bind_receiver(py::module_& module, const char* name, const char* demodulator,
                   const char* doc)
{
    return bind_twin<Receiver>(module, name, doc)
        .def_readonly(demodulator, &Receiver::demodulator)
        .def_readonly("deemph", &Receiver::deemph)
        .def_readonly("audio_filter", &Receiver::audio_filter);
}

void bind_receivers(py::module_& module)
{
    using demodulator = quadrature_demod_cf;
    auto part = bind_block<demodulator, gr::sync_block>(
        module, "_demodulator", "The quadrature_demod_cf of a receiver.");
    add_setting(part, "gain", &demodulator::gain, &demodulator::set_gain);

    bind_receiver<wfm_rcv>(module, "wfm_rcv", "fm_demod", R"(A mono receiver for broadcast FM.

quad_rate: the input's sample rate, in hertz.
audio_decimation: inputs for each output.)")
        .def(py::init([](double quad_rate, double decimation, const std::string& device) {
                 return call_unlocked(wfm_rcv::make, quad_rate,
                                      whole("audio_decimation", decimation), device);
             }),
             "quad_rate"_a, "audio_decimation"_a, device_argument());
    bind_receiver<nbfm_rx>(module, "nbfm_rx", "quad_demod", R"(A receiver for narrow-band FM.

audio_rate, quad_rate: of the output, and of the input, which is a multiple of it.
tau: the time constant of the de-emphasis, in seconds.
max_dev: the deviation that gives an output of 1, in hertz.)")
        .def(py::init([](double audio_rate, double quad_rate, double tau, double max_dev,
                         const std::string& device) {
                 return call_unlocked(
                     nbfm_rx::make, whole("audio_rate", std::trunc(audio_rate)),
                     whole("quad_rate", std::trunc(quad_rate)), tau, max_dev, device);
             }),
             "audio_rate"_a, "quad_rate"_a, "tau"_a = 75e-6, "max_dev"_a = 5e3,
             device_argument())
        .def("set_max_deviation", &nbfm_rx::set_max_deviation, unlocked, "max_dev"_a);
}

template <class T>
void bind_level_blocks(py::module_& module, const std::string& letter)
{
    bind_made<rms<T>>(module, "rms_" + letter + "f",
                      "The root of a running mean of the power.\n\nalpha: the weight of a new "
                      "sample, 0 to 1. set_alpha() clears the mean.",
                      "alpha"_a = 0.0001)
        .def("set_alpha", &rms<T>::set_alpha, unlocked, "alpha"_a);
}

void bind_threshold(py::module_& module)
{
    using block = threshold_ff;
    auto bound = bind_made<block>(module, "threshold_ff", R"(A comparator with hysteresis.

lo, hi: the output is 0 from an input below lo on, and 1 from one above hi on.
initial_state: the output until then.)",
                                  "lo"_a, "hi"_a, "initial_state"_a = 0);
    add_setting(bound, "lo", &block::lo, &block::set_lo);
    add_setting(bound, "hi", &block::hi, &block::set_hi);
    add_setting(bound, "last_state", &block::last_state, &block::set_last_state);
}

} // namespace

void bind_analog_family(py::module_& module)
{
    bind_sig_source<gr_complex>(module, "sig_source_c");
    bind_sig_source<float>(module, "sig_source_f");
    bind_modulators(module);
    bind_receivers(module);
    bind_level_blocks<gr_complex>(module, "c");
    bind_level_blocks<float>(module, "f");
    bind_threshold(module);
}

} // namespace gr::cudsp::python
