// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#include "blocks/base/catalogue.h"
#include "dsp/operation/generated_code.h"
#include <gr-cudsp/nbfm_rx.h>
#include <gr-cudsp/wfm_rcv.h>

// NOLINTBEGIN
namespace gr::cudsp::dsp
{

static const bool has_added_analog = [] {
    add_block({{"wfm_rcv", {{"quad_rate", &typeid(double)}, {"audio_decimation", &typeid(double)}, {"vlen", &typeid(std::int64_t)}}},
        true,
        []([[maybe_unused]] const any_values& given, [[maybe_unused]] const std::string& device) -> gr::basic_block_sptr { return cudsp::wfm_rcv::make(value_at<double>(given, 0), value_at<double>(given, 1), device, value_at<std::int64_t>(given, 2)); }, {
        {{"deemph", {}},
         [](gr::basic_block& self, const any_values&) -> std::any { return gr::basic_block_sptr(dynamic_cast<cudsp::wfm_rcv&>(self).deemph); }},
        {{"audio_filter", {}},
         [](gr::basic_block& self, const any_values&) -> std::any { return gr::basic_block_sptr(dynamic_cast<cudsp::wfm_rcv&>(self).audio_filter); }},
        {{"fm_demod", {}},
         [](gr::basic_block& self, const any_values&) -> std::any { return gr::basic_block_sptr(dynamic_cast<cudsp::wfm_rcv&>(self).demodulator); }},
    }});
    add_block({{"nbfm_rx", {{"audio_rate", &typeid(double)}, {"quad_rate", &typeid(double)}, {"tau", &typeid(double)}, {"max_dev", &typeid(double)}, {"vlen", &typeid(std::int64_t)}}},
        true,
        []([[maybe_unused]] const any_values& given, [[maybe_unused]] const std::string& device) -> gr::basic_block_sptr { return cudsp::nbfm_rx::make(value_at<double>(given, 0), value_at<double>(given, 1), value_at<double>(given, 2), value_at<double>(given, 3), device, value_at<std::int64_t>(given, 4)); }, {
        {{"set_max_deviation", {{"max_dev", &typeid(double)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::nbfm_rx&>(self).set_max_deviation(value_at<double>(given, 0)); return {}; }},
        {{"deemph", {}},
         [](gr::basic_block& self, const any_values&) -> std::any { return gr::basic_block_sptr(dynamic_cast<cudsp::nbfm_rx&>(self).deemph); }},
        {{"audio_filter", {}},
         [](gr::basic_block& self, const any_values&) -> std::any { return gr::basic_block_sptr(dynamic_cast<cudsp::nbfm_rx&>(self).audio_filter); }},
        {{"quad_demod", {}},
         [](gr::basic_block& self, const any_values&) -> std::any { return gr::basic_block_sptr(dynamic_cast<cudsp::nbfm_rx&>(self).demodulator); }},
    }});
    return true;
}();

} // namespace gr::cudsp::dsp
// NOLINTEND
