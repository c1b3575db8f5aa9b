// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#include "dsp/analog/frequency_modulator.h"
#include "dsp/analog/phase_modulator.h"
#include "dsp/analog/rotator.h"
#include "dsp/analog/sig_source.h"
#include "dsp/operation/generated_code.h"
#include "dsp/operation/on_vectors.h"

// NOLINTBEGIN
namespace gr::cudsp::dsp
{

static const bool has_added_analog = [] {
    add_operation({{"frequency_modulator_fc", {{"sensitivity", &typeid(double)}, {"vlen", &typeid(std::int64_t)}}},
        "frequency_modulator_fc", "frequency_modulator_fc", block_kind::sync_block, true,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::on_vectors<operations::frequency_modulator>>(at, value_at<std::int64_t>(given, 1), value_at<double>(given, 0)); }, {
        {{"sensitivity", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(static_cast<operations::frequency_modulator&>(self).sensitivity()); }},
        {{"set_sensitivity", {{"sens", &typeid(double)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::frequency_modulator&>(self).set_sensitivity(value_at<double>(given, 0)); return {}; }},
    }});
    add_operation({{"phase_modulator_fc", {{"sensitivity", &typeid(double)}}},
        "phase_modulator_fc", "phase_modulator_fc", block_kind::sync_block, true,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::phase_modulator>(at, value_at<double>(given, 0)); }, {
        {{"sensitivity", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(static_cast<operations::phase_modulator&>(self).sensitivity()); }},
        {{"set_sensitivity", {{"s", &typeid(double)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::phase_modulator&>(self).set_sensitivity(value_at<double>(given, 0)); return {}; }},
        {{"phase", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(static_cast<operations::phase_modulator&>(self).phase()); }},
        {{"set_phase", {{"p", &typeid(double)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::phase_modulator&>(self).set_phase(value_at<double>(given, 0)); return {}; }},
    }});
    add_operation({{"rotator_cc", {{"phase_inc", &typeid(double)}, {"tag_inc_updates", &typeid(bool)}, {"vlen", &typeid(std::int64_t)}}},
        "rotator_cc", "rotator_cc", block_kind::sync_block, true,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::on_vectors<operations::rotator>>(at, value_at<std::int64_t>(given, 2), value_at<double>(given, 0), value_at<bool>(given, 1)); }, {
        {{"set_phase_inc", {{"phase_inc", &typeid(double)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::rotator&>(self).set_phase_inc(value_at<double>(given, 0)); return {}; }},
    }});
    add_operation({{"sig_source_c", {{"sampling_freq", &typeid(double)}, {"waveform", &typeid(std::int64_t)}, {"wave_freq", &typeid(double)}, {"ampl", &typeid(double)}, {"offset", &typeid(std::complex<float>)}, {"phase", &typeid(double)}}},
        "sig_source", "sig_source", block_kind::sync_block, true,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::sig_source<std::complex<float>>>(at, value_at<double>(given, 0), value_at<std::int64_t>(given, 1), value_at<double>(given, 2), value_at<double>(given, 3), value_at<std::complex<float>>(given, 4), value_at<double>(given, 5)); }, {
        {{"sampling_freq", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(static_cast<operations::sig_source<std::complex<float>>&>(self).sampling_freq()); }},
        {{"set_sampling_freq", {{"sampling_freq", &typeid(double)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::sig_source<std::complex<float>>&>(self).set_sampling_freq(value_at<double>(given, 0)); return {}; }},
        {{"waveform", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::int64_t>(static_cast<operations::sig_source<std::complex<float>>&>(self).waveform()); }},
        {{"set_waveform", {{"waveform", &typeid(std::int64_t)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::sig_source<std::complex<float>>&>(self).set_waveform(value_at<std::int64_t>(given, 0)); return {}; }},
        {{"frequency", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(static_cast<operations::sig_source<std::complex<float>>&>(self).frequency()); }},
        {{"set_frequency", {{"frequency", &typeid(double)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::sig_source<std::complex<float>>&>(self).set_frequency(value_at<double>(given, 0)); return {}; }},
        {{"amplitude", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(static_cast<operations::sig_source<std::complex<float>>&>(self).amplitude()); }},
        {{"set_amplitude", {{"amplitude", &typeid(double)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::sig_source<std::complex<float>>&>(self).set_amplitude(value_at<double>(given, 0)); return {}; }},
        {{"offset", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::complex<float>>(static_cast<operations::sig_source<std::complex<float>>&>(self).offset()); }},
        {{"set_offset", {{"offset", &typeid(std::complex<float>)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::sig_source<std::complex<float>>&>(self).set_offset(value_at<std::complex<float>>(given, 0)); return {}; }},
        {{"phase", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(static_cast<operations::sig_source<std::complex<float>>&>(self).phase()); }},
        {{"set_phase", {{"phase", &typeid(double)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::sig_source<std::complex<float>>&>(self).set_phase(value_at<double>(given, 0)); return {}; }},
    }});
    add_operation({{"sig_source_f", {{"sampling_freq", &typeid(double)}, {"waveform", &typeid(std::int64_t)}, {"wave_freq", &typeid(double)}, {"ampl", &typeid(double)}, {"offset", &typeid(float)}, {"phase", &typeid(double)}}},
        "sig_source", "sig_source", block_kind::sync_block, true,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::sig_source<float>>(at, value_at<double>(given, 0), value_at<std::int64_t>(given, 1), value_at<double>(given, 2), value_at<double>(given, 3), value_at<float>(given, 4), value_at<double>(given, 5)); }, {
        {{"sampling_freq", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(static_cast<operations::sig_source<float>&>(self).sampling_freq()); }},
        {{"set_sampling_freq", {{"sampling_freq", &typeid(double)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::sig_source<float>&>(self).set_sampling_freq(value_at<double>(given, 0)); return {}; }},
        {{"waveform", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::int64_t>(static_cast<operations::sig_source<float>&>(self).waveform()); }},
        {{"set_waveform", {{"waveform", &typeid(std::int64_t)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::sig_source<float>&>(self).set_waveform(value_at<std::int64_t>(given, 0)); return {}; }},
        {{"frequency", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(static_cast<operations::sig_source<float>&>(self).frequency()); }},
        {{"set_frequency", {{"frequency", &typeid(double)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::sig_source<float>&>(self).set_frequency(value_at<double>(given, 0)); return {}; }},
        {{"amplitude", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(static_cast<operations::sig_source<float>&>(self).amplitude()); }},
        {{"set_amplitude", {{"amplitude", &typeid(double)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::sig_source<float>&>(self).set_amplitude(value_at<double>(given, 0)); return {}; }},
        {{"offset", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<float>(static_cast<operations::sig_source<float>&>(self).offset()); }},
        {{"set_offset", {{"offset", &typeid(float)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::sig_source<float>&>(self).set_offset(value_at<float>(given, 0)); return {}; }},
        {{"phase", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(static_cast<operations::sig_source<float>&>(self).phase()); }},
        {{"set_phase", {{"phase", &typeid(double)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::sig_source<float>&>(self).set_phase(value_at<double>(given, 0)); return {}; }},
    }});
    return true;
}();

} // namespace gr::cudsp::dsp
// NOLINTEND
