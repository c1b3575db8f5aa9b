// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#include "blocks/base/catalogue.h"
#include "dsp/operation/generated_code.h"
#include <gr-cudsp/logpwrfft.h>

// NOLINTBEGIN
namespace gr::cudsp::dsp
{

static const bool has_added_spectral = [] {
    add_block({{"_logpwrfft_c", {{"sample_rate", &typeid(double)}, {"fft_size", &typeid(std::int64_t)}, {"ref_scale", &typeid(double)}, {"frame_rate", &typeid(double)}, {"avg_alpha", &typeid(double)}, {"average", &typeid(bool)}, {"window", &typeid(std::vector<float>), std::int64_t(limits::fft_size)}, {"shift", &typeid(bool)}}},
        false,
        []([[maybe_unused]] const any_values& given, [[maybe_unused]] const std::string& device) -> gr::basic_block_sptr { return cudsp::logpwrfft<std::complex<float>>::make(value_at<double>(given, 0), value_at<std::int64_t>(given, 1), value_at<double>(given, 2), value_at<double>(given, 3), value_at<double>(given, 4), value_at<bool>(given, 5), value_at<std::vector<float>>(given, 6), value_at<bool>(given, 7), device); }, {
        {{"sample_rate", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(dynamic_cast<cudsp::logpwrfft<std::complex<float>>&>(self).sample_rate()); }},
        {{"set_sample_rate", {{"sample_rate", &typeid(double)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::logpwrfft<std::complex<float>>&>(self).set_sample_rate(value_at<double>(given, 0)); return {}; }},
        {{"avg_alpha", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(dynamic_cast<cudsp::logpwrfft<std::complex<float>>&>(self).avg_alpha()); }},
        {{"set_avg_alpha", {{"avg_alpha", &typeid(double)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::logpwrfft<std::complex<float>>&>(self).set_avg_alpha(value_at<double>(given, 0)); return {}; }},
        {{"average", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<bool>(dynamic_cast<cudsp::logpwrfft<std::complex<float>>&>(self).average()); }},
        {{"set_average", {{"average", &typeid(bool)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::logpwrfft<std::complex<float>>&>(self).set_average(value_at<bool>(given, 0)); return {}; }},
        {{"set_decimation", {{"decim", &typeid(double)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::logpwrfft<std::complex<float>>&>(self).set_decimation(value_at<double>(given, 0)); return {}; }},
        {{"decimation", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::int64_t>(dynamic_cast<cudsp::logpwrfft<std::complex<float>>&>(self).decimation()); }},
        {{"set_vec_rate", {{"vec_rate", &typeid(double)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::logpwrfft<std::complex<float>>&>(self).set_vec_rate(value_at<double>(given, 0)); return {}; }},
        {{"frame_rate", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(dynamic_cast<cudsp::logpwrfft<std::complex<float>>&>(self).frame_rate()); }},
    }});
    add_block({{"_logpwrfft_f", {{"sample_rate", &typeid(double)}, {"fft_size", &typeid(std::int64_t)}, {"ref_scale", &typeid(double)}, {"frame_rate", &typeid(double)}, {"avg_alpha", &typeid(double)}, {"average", &typeid(bool)}, {"window", &typeid(std::vector<float>), std::int64_t(limits::fft_size)}, {"shift", &typeid(bool)}}},
        false,
        []([[maybe_unused]] const any_values& given, [[maybe_unused]] const std::string& device) -> gr::basic_block_sptr { return cudsp::logpwrfft<float>::make(value_at<double>(given, 0), value_at<std::int64_t>(given, 1), value_at<double>(given, 2), value_at<double>(given, 3), value_at<double>(given, 4), value_at<bool>(given, 5), value_at<std::vector<float>>(given, 6), value_at<bool>(given, 7), device); }, {
        {{"sample_rate", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(dynamic_cast<cudsp::logpwrfft<float>&>(self).sample_rate()); }},
        {{"set_sample_rate", {{"sample_rate", &typeid(double)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::logpwrfft<float>&>(self).set_sample_rate(value_at<double>(given, 0)); return {}; }},
        {{"avg_alpha", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(dynamic_cast<cudsp::logpwrfft<float>&>(self).avg_alpha()); }},
        {{"set_avg_alpha", {{"avg_alpha", &typeid(double)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::logpwrfft<float>&>(self).set_avg_alpha(value_at<double>(given, 0)); return {}; }},
        {{"average", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<bool>(dynamic_cast<cudsp::logpwrfft<float>&>(self).average()); }},
        {{"set_average", {{"average", &typeid(bool)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::logpwrfft<float>&>(self).set_average(value_at<bool>(given, 0)); return {}; }},
        {{"set_decimation", {{"decim", &typeid(double)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::logpwrfft<float>&>(self).set_decimation(value_at<double>(given, 0)); return {}; }},
        {{"decimation", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::int64_t>(dynamic_cast<cudsp::logpwrfft<float>&>(self).decimation()); }},
        {{"set_vec_rate", {{"vec_rate", &typeid(double)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::logpwrfft<float>&>(self).set_vec_rate(value_at<double>(given, 0)); return {}; }},
        {{"frame_rate", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(dynamic_cast<cudsp::logpwrfft<float>&>(self).frame_rate()); }},
    }});
    return true;
}();

} // namespace gr::cudsp::dsp
// NOLINTEND
