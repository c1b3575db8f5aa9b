// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#include "blocks/base/catalogue.h"
#include "dsp/operation/generated_code.h"
#include <gr-cudsp/skiphead.h>

// NOLINTBEGIN
namespace gr::cudsp::dsp
{

static const bool has_added_plumbing = [] {
    add_block({{"skiphead", {{"itemsize", &typeid(std::int64_t)}, {"nitems_to_skip", &typeid(std::int64_t)}}},
        true,
        [](const any_values& given, [[maybe_unused]] const std::string& device) -> gr::basic_block_sptr { check_count("nitems_to_skip", value_at<std::int64_t>(given, 1), 0, INT64_MAX); return cudsp::skiphead::make(value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1), device); }, {
    }});
    return true;
}();

} // namespace gr::cudsp::dsp
// NOLINTEND
