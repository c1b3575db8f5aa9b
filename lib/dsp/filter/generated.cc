// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#include "dsp/filter/dc_blocker.h"
#include "dsp/filter/polyphase/rational_resampler.h"
#include "dsp/operation/generated_code.h"

// NOLINTBEGIN
namespace gr::cudsp::dsp
{

static const bool has_added_filter = [] {
    add_operation({{"dc_blocker_cc", {{"D", &typeid(std::int64_t)}, {"long_form", &typeid(bool)}}},
        "dc_blocker", "dc_blocker", block_kind::sync_block, true,
        [](const placement& at, const any_values& given) -> std::unique_ptr<operation> { check_count("D", value_at<std::int64_t>(given, 0), 1, limits::average_length); return std::make_unique<operations::dc_blocker<std::complex<float>>>(at, value_at<std::int64_t>(given, 0), value_at<bool>(given, 1)); }, {
        {{"group_delay", {}},
         [](operation& self, const any_values&) -> std::any { return static_cast<std::int64_t>(static_cast<operations::dc_blocker<std::complex<float>>&>(self).group_delay()); }},
    }});
    add_operation({{"dc_blocker_ff", {{"D", &typeid(std::int64_t)}, {"long_form", &typeid(bool)}}},
        "dc_blocker", "dc_blocker", block_kind::sync_block, true,
        [](const placement& at, const any_values& given) -> std::unique_ptr<operation> { check_count("D", value_at<std::int64_t>(given, 0), 1, limits::average_length); return std::make_unique<operations::dc_blocker<float>>(at, value_at<std::int64_t>(given, 0), value_at<bool>(given, 1)); }, {
        {{"group_delay", {}},
         [](operation& self, const any_values&) -> std::any { return static_cast<std::int64_t>(static_cast<operations::dc_blocker<float>&>(self).group_delay()); }},
    }});
    add_operation({{"rational_resampler_ccf", {{"interpolation", &typeid(std::int64_t)}, {"decimation", &typeid(std::int64_t)}, {"taps", &typeid(std::vector<float>)}, {"fractional_bw", &typeid(double)}}},
        "rational_resampler", "rational_resampler", block_kind::block, true,
        [](const placement& at, const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::rational_resampler<std::complex<float>, float>>(at, value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1), value_at<std::vector<float>>(given, 2), value_at<double>(given, 3)); }, {
        {{"set_taps", {{"taps", &typeid(std::vector<float>)}}},
         [](operation& self, const any_values& given) -> std::any { static_cast<operations::rational_resampler<std::complex<float>, float>&>(self).set_taps(value_at<std::vector<float>>(given, 0)); return {}; }},
        {{"taps", {}},
         [](operation& self, const any_values&) -> std::any { return static_cast<std::vector<float>>(static_cast<operations::rational_resampler<std::complex<float>, float>&>(self).taps()); }},
        {{"interpolation", {}},
         [](operation& self, const any_values&) -> std::any { return static_cast<std::int64_t>(static_cast<operations::rational_resampler<std::complex<float>, float>&>(self).interpolation()); }},
        {{"decimation", {}},
         [](operation& self, const any_values&) -> std::any { return static_cast<std::int64_t>(static_cast<operations::rational_resampler<std::complex<float>, float>&>(self).decimation()); }},
    }});
    add_operation({{"rational_resampler_ccc", {{"interpolation", &typeid(std::int64_t)}, {"decimation", &typeid(std::int64_t)}, {"taps", &typeid(std::vector<std::complex<float>>)}, {"fractional_bw", &typeid(double)}}},
        "rational_resampler", "rational_resampler", block_kind::block, true,
        [](const placement& at, const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::rational_resampler<std::complex<float>, std::complex<float>>>(at, value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1), value_at<std::vector<std::complex<float>>>(given, 2), value_at<double>(given, 3)); }, {
        {{"set_taps", {{"taps", &typeid(std::vector<std::complex<float>>)}}},
         [](operation& self, const any_values& given) -> std::any { static_cast<operations::rational_resampler<std::complex<float>, std::complex<float>>&>(self).set_taps(value_at<std::vector<std::complex<float>>>(given, 0)); return {}; }},
        {{"taps", {}},
         [](operation& self, const any_values&) -> std::any { return static_cast<std::vector<std::complex<float>>>(static_cast<operations::rational_resampler<std::complex<float>, std::complex<float>>&>(self).taps()); }},
        {{"interpolation", {}},
         [](operation& self, const any_values&) -> std::any { return static_cast<std::int64_t>(static_cast<operations::rational_resampler<std::complex<float>, std::complex<float>>&>(self).interpolation()); }},
        {{"decimation", {}},
         [](operation& self, const any_values&) -> std::any { return static_cast<std::int64_t>(static_cast<operations::rational_resampler<std::complex<float>, std::complex<float>>&>(self).decimation()); }},
    }});
    add_operation({{"rational_resampler_fff", {{"interpolation", &typeid(std::int64_t)}, {"decimation", &typeid(std::int64_t)}, {"taps", &typeid(std::vector<float>)}, {"fractional_bw", &typeid(double)}}},
        "rational_resampler", "rational_resampler", block_kind::block, true,
        [](const placement& at, const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::rational_resampler<float, float>>(at, value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1), value_at<std::vector<float>>(given, 2), value_at<double>(given, 3)); }, {
        {{"set_taps", {{"taps", &typeid(std::vector<float>)}}},
         [](operation& self, const any_values& given) -> std::any { static_cast<operations::rational_resampler<float, float>&>(self).set_taps(value_at<std::vector<float>>(given, 0)); return {}; }},
        {{"taps", {}},
         [](operation& self, const any_values&) -> std::any { return static_cast<std::vector<float>>(static_cast<operations::rational_resampler<float, float>&>(self).taps()); }},
        {{"interpolation", {}},
         [](operation& self, const any_values&) -> std::any { return static_cast<std::int64_t>(static_cast<operations::rational_resampler<float, float>&>(self).interpolation()); }},
        {{"decimation", {}},
         [](operation& self, const any_values&) -> std::any { return static_cast<std::int64_t>(static_cast<operations::rational_resampler<float, float>&>(self).decimation()); }},
    }});
    add_operation({{"rational_resampler_fcc", {{"interpolation", &typeid(std::int64_t)}, {"decimation", &typeid(std::int64_t)}, {"taps", &typeid(std::vector<std::complex<float>>)}, {"fractional_bw", &typeid(double)}}},
        "rational_resampler", "rational_resampler", block_kind::block, true,
        [](const placement& at, const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::rational_resampler<float, std::complex<float>>>(at, value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1), value_at<std::vector<std::complex<float>>>(given, 2), value_at<double>(given, 3)); }, {
        {{"set_taps", {{"taps", &typeid(std::vector<std::complex<float>>)}}},
         [](operation& self, const any_values& given) -> std::any { static_cast<operations::rational_resampler<float, std::complex<float>>&>(self).set_taps(value_at<std::vector<std::complex<float>>>(given, 0)); return {}; }},
        {{"taps", {}},
         [](operation& self, const any_values&) -> std::any { return static_cast<std::vector<std::complex<float>>>(static_cast<operations::rational_resampler<float, std::complex<float>>&>(self).taps()); }},
        {{"interpolation", {}},
         [](operation& self, const any_values&) -> std::any { return static_cast<std::int64_t>(static_cast<operations::rational_resampler<float, std::complex<float>>&>(self).interpolation()); }},
        {{"decimation", {}},
         [](operation& self, const any_values&) -> std::any { return static_cast<std::int64_t>(static_cast<operations::rational_resampler<float, std::complex<float>>&>(self).decimation()); }},
    }});
    return true;
}();

} // namespace gr::cudsp::dsp
// NOLINTEND
