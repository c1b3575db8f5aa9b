// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#include "blocks/base/catalogue.h"
#include "dsp/operation/generated_code.h"
#include <gr-cudsp/file_sink.h>
#include <gr-cudsp/file_source.h>

// NOLINTBEGIN
namespace gr::cudsp::dsp
{

static const bool has_added_files = [] {
    add_block({{"file_source", {{"itemsize", &typeid(std::int64_t)}, {"filename", &typeid(std::string)}, {"repeat", &typeid(bool)}, {"offset", &typeid(std::int64_t)}, {"len", &typeid(std::int64_t)}}},
        true,
        []([[maybe_unused]] const any_values& given, [[maybe_unused]] const std::string& device) -> gr::basic_block_sptr { return cudsp::file_source::make(value_at<std::int64_t>(given, 0), value_at<std::string>(given, 1), value_at<bool>(given, 2), value_at<std::int64_t>(given, 3), value_at<std::int64_t>(given, 4), device); }, {
        {{"seek", {{"seek_point", &typeid(std::int64_t)}, {"whence", &typeid(std::int64_t)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<bool>(dynamic_cast<cudsp::file_source&>(self).seek(value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1))); }},
        {{"open", {{"filename", &typeid(std::string)}, {"repeat", &typeid(bool)}, {"offset", &typeid(std::int64_t)}, {"len", &typeid(std::int64_t)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::file_source&>(self).open(value_at<std::string>(given, 0), value_at<bool>(given, 1), value_at<std::int64_t>(given, 2), value_at<std::int64_t>(given, 3)); return {}; }},
        {{"close", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::file_source&>(self).close(); return {}; }},
        {{"set_begin_tag", {{"val", &typeid(pmt::pmt_t)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::file_source&>(self).set_begin_tag(value_at<pmt::pmt_t>(given, 0)); return {}; }},
    }});
    add_block({{"file_sink", {{"itemsize", &typeid(std::int64_t)}, {"filename", &typeid(std::string)}, {"append", &typeid(bool)}}},
        true,
        []([[maybe_unused]] const any_values& given, [[maybe_unused]] const std::string& device) -> gr::basic_block_sptr { return cudsp::file_sink::make(value_at<std::int64_t>(given, 0), value_at<std::string>(given, 1), value_at<bool>(given, 2), device); }, {
        {{"open", {{"filename", &typeid(std::string)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<bool>(dynamic_cast<cudsp::file_sink&>(self).open(value_at<std::string>(given, 0))); }},
        {{"close", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::file_sink&>(self).close(); return {}; }},
        {{"set_unbuffered", {{"unbuffered", &typeid(bool)}}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::file_sink&>(self).set_unbuffered(value_at<bool>(given, 0)); return {}; }},
        {{"do_update", {}},
         [](gr::basic_block& self, [[maybe_unused]] const any_values& given) -> std::any { dynamic_cast<cudsp::file_sink&>(self).do_update(); return {}; }},
    }});
    return true;
}();

} // namespace gr::cudsp::dsp
// NOLINTEND
