// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#include "blocks/base/catalogue.h"
#include "dsp/operation/generated_code.h"
#include <gr-cudsp/skiphead.h>
#include <gr-cudsp/throttle.h>

// NOLINTBEGIN
namespace gr::cudsp::dsp
{

static const bool has_added_plumbing = [] {
    add_block({{"skiphead", {{"itemsize", &typeid(std::int64_t)}, {"nitems_to_skip", &typeid(std::int64_t)}}},
        true,
        [](const any_values& given, [[maybe_unused]] const std::string& device) -> gr::basic_block_sptr { check_count("nitems_to_skip", value_at<std::int64_t>(given, 1), 0, INT64_MAX); return cudsp::skiphead::make(value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1), device); }, {
    }});
    add_block({{"throttle", {{"itemsize", &typeid(std::int64_t)}, {"samples_per_sec", &typeid(double)}, {"ignore_tags", &typeid(bool)}, {"maximum_items_per_chunk", &typeid(std::int64_t)}}},
        true,
        [](const any_values& given, [[maybe_unused]] const std::string& device) -> gr::basic_block_sptr { check_count("maximum_items_per_chunk", value_at<std::int64_t>(given, 3), 0, INT64_MAX); return cudsp::throttle::make(value_at<std::int64_t>(given, 0), value_at<double>(given, 1), value_at<bool>(given, 2), value_at<std::int64_t>(given, 3), device); }, {
        {{"sample_rate", {}},
         [](gr::basic_block& self, const any_values&) -> std::any { return static_cast<double>(dynamic_cast<cudsp::throttle&>(self).sample_rate()); }},
        {{"set_sample_rate", {{"rate", &typeid(double)}}},
         [](gr::basic_block& self, const any_values& given) -> std::any { dynamic_cast<cudsp::throttle&>(self).set_sample_rate(value_at<double>(given, 0)); return {}; }},
        {{"maximum_items_per_chunk", {}},
         [](gr::basic_block& self, const any_values&) -> std::any { return static_cast<std::int64_t>(dynamic_cast<cudsp::throttle&>(self).maximum_items_per_chunk()); }},
        {{"set_maximum_items_per_chunk", {{"maximum_items_per_chunk", &typeid(std::int64_t)}}},
         [](gr::basic_block& self, const any_values& given) -> std::any { check_count("maximum_items_per_chunk", value_at<std::int64_t>(given, 0), 0, INT64_MAX); dynamic_cast<cudsp::throttle&>(self).set_maximum_items_per_chunk(value_at<std::int64_t>(given, 0)); return {}; }},
    }});
    return true;
}();

} // namespace gr::cudsp::dsp
// NOLINTEND
