// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#include "dsp/frame/frames.h"
#include "dsp/operation/generated_code.h"

// NOLINTBEGIN
namespace gr::cudsp::dsp
{

static const bool has_added_frame = [] {
    add_operation({{"circular_moving_average_vff", {{"vlen", &typeid(std::int64_t)}, {"radius", &typeid(std::int64_t)}}},
        "circular_moving_average", "circular_moving_average", block_kind::sync_block, false,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::circular_moving_average<float>>(at, value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1)); }, {
    }});
    add_operation({{"circular_moving_average_vcc", {{"vlen", &typeid(std::int64_t)}, {"radius", &typeid(std::int64_t)}}},
        "circular_moving_average", "circular_moving_average", block_kind::sync_block, false,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::circular_moving_average<std::complex<float>>>(at, value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1)); }, {
    }});
    add_operation({{"box_filter_2d_vff", {{"width", &typeid(std::int64_t)}, {"height", &typeid(std::int64_t)}, {"radius", &typeid(std::int64_t)}, {"border", &typeid(std::string)}}},
        "box_filter_2d", "box_filter_2d", block_kind::block, false,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::box_filter_2d>(at, value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1), value_at<std::int64_t>(given, 2), value_at<std::string>(given, 3)); }, {
    }});
    add_operation({{"convolve_2d_vff", {{"width", &typeid(std::int64_t)}, {"height", &typeid(std::int64_t)}, {"kernel", &typeid(std::vector<std::vector<float>>)}, {"border", &typeid(std::string)}}},
        "convolve_2d", "convolve_2d", block_kind::block, false,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::convolve_2d>(at, value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1), value_at<std::vector<std::vector<float>>>(given, 2), value_at<std::string>(given, 3)); }, {
        {{"kernel", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::vector<std::vector<float>>>(static_cast<operations::convolve_2d&>(self).kernel()); }},
        {{"set_kernel", {{"kernel", &typeid(std::vector<std::vector<float>>)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { static_cast<operations::convolve_2d&>(self).set_kernel(value_at<std::vector<std::vector<float>>>(given, 0)); return {}; }},
    }});
    add_operation({{"resize_2d_vff", {{"width", &typeid(std::int64_t)}, {"height", &typeid(std::int64_t)}, {"out_width", &typeid(std::int64_t)}, {"out_height", &typeid(std::int64_t)}}},
        "resize_2d", "resize_2d", block_kind::block, false,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::resize_2d>(at, value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1), value_at<std::int64_t>(given, 2), value_at<std::int64_t>(given, 3)); }, {
    }});
    add_operation({{"transpose_vff", {{"width", &typeid(std::int64_t)}, {"height", &typeid(std::int64_t)}}},
        "transpose", "transpose", block_kind::block, false,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::transpose<float>>(at, value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1)); }, {
    }});
    add_operation({{"transpose_vcc", {{"width", &typeid(std::int64_t)}, {"height", &typeid(std::int64_t)}}},
        "transpose", "transpose", block_kind::block, false,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::transpose<std::complex<float>>>(at, value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1)); }, {
    }});
    add_operation({{"transpose_vdd", {{"width", &typeid(std::int64_t)}, {"height", &typeid(std::int64_t)}}},
        "transpose", "transpose", block_kind::block, false,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::transpose<double>>(at, value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1)); }, {
    }});
    add_operation({{"transpose_vzz", {{"width", &typeid(std::int64_t)}, {"height", &typeid(std::int64_t)}}},
        "transpose", "transpose", block_kind::block, false,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::transpose<std::complex<double>>>(at, value_at<std::int64_t>(given, 0), value_at<std::int64_t>(given, 1)); }, {
    }});
    add_operation({{"grid_restrict_vff", {{"shape", &typeid(std::vector<std::int64_t>)}, {"order", &typeid(std::int64_t)}, {"border", &typeid(std::string)}, {"axes", &typeid(std::optional<std::vector<std::int64_t>>)}}},
        "grid_restrict", "grid_restrict", block_kind::block, false,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::grid_restrict<float>>(at, value_at<std::vector<std::int64_t>>(given, 0), value_at<std::int64_t>(given, 1), value_at<std::string>(given, 2), value_at<std::optional<std::vector<std::int64_t>>>(given, 3)); }, {
        {{"output_shape", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::vector<std::int64_t>>(static_cast<operations::grid_restrict<float>&>(self).output_shape()); }},
    }});
    add_operation({{"grid_restrict_vcc", {{"shape", &typeid(std::vector<std::int64_t>)}, {"order", &typeid(std::int64_t)}, {"border", &typeid(std::string)}, {"axes", &typeid(std::optional<std::vector<std::int64_t>>)}}},
        "grid_restrict", "grid_restrict", block_kind::block, false,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::grid_restrict<std::complex<float>>>(at, value_at<std::vector<std::int64_t>>(given, 0), value_at<std::int64_t>(given, 1), value_at<std::string>(given, 2), value_at<std::optional<std::vector<std::int64_t>>>(given, 3)); }, {
        {{"output_shape", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::vector<std::int64_t>>(static_cast<operations::grid_restrict<std::complex<float>>&>(self).output_shape()); }},
    }});
    add_operation({{"grid_restrict_vdd", {{"shape", &typeid(std::vector<std::int64_t>)}, {"order", &typeid(std::int64_t)}, {"border", &typeid(std::string)}, {"axes", &typeid(std::optional<std::vector<std::int64_t>>)}}},
        "grid_restrict", "grid_restrict", block_kind::block, false,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::grid_restrict<double>>(at, value_at<std::vector<std::int64_t>>(given, 0), value_at<std::int64_t>(given, 1), value_at<std::string>(given, 2), value_at<std::optional<std::vector<std::int64_t>>>(given, 3)); }, {
        {{"output_shape", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::vector<std::int64_t>>(static_cast<operations::grid_restrict<double>&>(self).output_shape()); }},
    }});
    add_operation({{"grid_restrict_vzz", {{"shape", &typeid(std::vector<std::int64_t>)}, {"order", &typeid(std::int64_t)}, {"border", &typeid(std::string)}, {"axes", &typeid(std::optional<std::vector<std::int64_t>>)}}},
        "grid_restrict", "grid_restrict", block_kind::block, false,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::grid_restrict<std::complex<double>>>(at, value_at<std::vector<std::int64_t>>(given, 0), value_at<std::int64_t>(given, 1), value_at<std::string>(given, 2), value_at<std::optional<std::vector<std::int64_t>>>(given, 3)); }, {
        {{"output_shape", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::vector<std::int64_t>>(static_cast<operations::grid_restrict<std::complex<double>>&>(self).output_shape()); }},
    }});
    return true;
}();

} // namespace gr::cudsp::dsp
// NOLINTEND
