// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#include "blocks/base/catalogue.h"
#include "dsp/operation/generated_code.h"
#include <gr-cudsp/difi_sink.h>
#include <gr-cudsp/difi_source.h>
#include <gr-cudsp/udp_sink.h>
#include <gr-cudsp/udp_source.h>

// NOLINTBEGIN
namespace gr::cudsp::dsp
{

static const bool has_added_network = [] {
    add_block({{"udp_source", {{"itemsize", &typeid(std::int64_t)}, {"vecLen", &typeid(std::int64_t)}, {"port", &typeid(std::int64_t)}, {"header_type", &typeid(std::int64_t)}, {"payloadsize", &typeid(std::int64_t)}, {"notify_missed", &typeid(bool)}, {"source_zeros", &typeid(bool)}, {"ipv6", &typeid(bool)}, {"address", &typeid(std::string)}}},
        true,
        []([[maybe_unused]] const any_values& given, [[maybe_unused]] const std::string& device) -> gr::basic_block_sptr { return cudsp::udp_source::make(value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1), value_at<std::int64_t>(given, 2), value_at<std::int64_t>(given, 3), value_at<std::int64_t>(given, 4), value_at<bool>(given, 5), value_at<bool>(given, 6), value_at<bool>(given, 7), value_at<std::string>(given, 8), device); }, {
        {{"port", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::int64_t>(dynamic_cast<cudsp::udp_source&>(self).port()); }},
        {{"packets", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::int64_t>(dynamic_cast<cudsp::udp_source&>(self).packets()); }},
        {{"lost_packets", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::int64_t>(dynamic_cast<cudsp::udp_source&>(self).lost_packets()); }},
        {{"bad_packets", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::int64_t>(dynamic_cast<cudsp::udp_source&>(self).bad_packets()); }},
    }});
    add_block({{"udp_sink", {{"itemsize", &typeid(std::int64_t)}, {"veclen", &typeid(std::int64_t)}, {"host", &typeid(std::string)}, {"port", &typeid(std::int64_t)}, {"header_type", &typeid(std::int64_t)}, {"payloadsize", &typeid(std::int64_t)}, {"send_eof", &typeid(bool)}}},
        true,
        []([[maybe_unused]] const any_values& given, [[maybe_unused]] const std::string& device) -> gr::basic_block_sptr { return cudsp::udp_sink::make(value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1), value_at<std::string>(given, 2), value_at<std::int64_t>(given, 3), value_at<std::int64_t>(given, 4), value_at<std::int64_t>(given, 5), value_at<bool>(given, 6), device); }, {
    }});
    add_block({{"difi_source", {{"address", &typeid(std::string)}, {"port", &typeid(std::int64_t)}, {"stream_id", &typeid(std::optional<std::int64_t>)}, {"bits", &typeid(std::optional<std::int64_t>)}, {"fill_gaps", &typeid(bool)}}},
        false,
        []([[maybe_unused]] const any_values& given, [[maybe_unused]] const std::string& device) -> gr::basic_block_sptr { return cudsp::difi_source::make(value_at<std::string>(given, 0), value_at<std::int64_t>(given, 1), value_at<std::optional<std::int64_t>>(given, 2), value_at<std::optional<std::int64_t>>(given, 3), value_at<bool>(given, 4), device); }, {
        {{"port", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::int64_t>(dynamic_cast<cudsp::difi_source&>(self).port()); }},
        {{"packets", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::int64_t>(dynamic_cast<cudsp::difi_source&>(self).packets()); }},
        {{"lost_packets", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::int64_t>(dynamic_cast<cudsp::difi_source&>(self).lost_packets()); }},
        {{"bad_packets", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::int64_t>(dynamic_cast<cudsp::difi_source&>(self).bad_packets()); }},
        {{"late_packets", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::int64_t>(dynamic_cast<cudsp::difi_source&>(self).late_packets()); }},
    }});
    add_block({{"difi_sink", {{"address", &typeid(std::string)}, {"port", &typeid(std::int64_t)}, {"sample_rate", &typeid(double)}, {"center_freq", &typeid(double)}, {"bits", &typeid(std::int64_t)}, {"samples_per_packet", &typeid(std::optional<std::int64_t>)}, {"stream_id", &typeid(std::int64_t)}}},
        false,
        []([[maybe_unused]] const any_values& given, [[maybe_unused]] const std::string& device) -> gr::basic_block_sptr { return cudsp::difi_sink::make(value_at<std::string>(given, 0), value_at<std::int64_t>(given, 1), value_at<double>(given, 2), value_at<double>(given, 3), value_at<std::int64_t>(given, 4), value_at<std::optional<std::int64_t>>(given, 5), value_at<std::int64_t>(given, 6), device); }, {
        {{"center_freq", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<double>(dynamic_cast<cudsp::difi_sink&>(self).center_freq()); }},
        {{"set_center_freq", {{"center_freq", &typeid(double)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::difi_sink&>(self).set_center_freq(value_at<double>(given, 0)); return {}; }},
    }});
    return true;
}();

} // namespace gr::cudsp::dsp
// NOLINTEND
