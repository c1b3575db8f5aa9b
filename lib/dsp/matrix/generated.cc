// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#include "dsp/matrix/multiply_matrix.h"
#include "dsp/operation/generated_code.h"

// NOLINTBEGIN
namespace gr::cudsp::dsp
{

static const bool has_added_matrix = [] {
    add_operation({{"multiply_matrix_ff", {{"A", &typeid(std::vector<std::vector<float>>)}, {"tag_propagation_policy", &typeid(std::int64_t)}}},
        "multiply_matrix", "multiply_matrix_ff", block_kind::sync_block, true,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::multiply_matrix<float>>(at, value_at<std::vector<std::vector<float>>>(given, 0), value_at<std::int64_t>(given, 1)); }, {
        {{"get_A", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::vector<std::vector<float>>>(static_cast<operations::multiply_matrix<float>&>(self).rows()); }},
        {{"set_A", {{"new_A", &typeid(std::vector<std::vector<float>>)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<bool>(static_cast<operations::multiply_matrix<float>&>(self).set_rows(value_at<std::vector<std::vector<float>>>(given, 0))); }},
    }});
    add_operation({{"multiply_matrix_cc", {{"A", &typeid(std::vector<std::vector<std::complex<float>>>)}, {"tag_propagation_policy", &typeid(std::int64_t)}}},
        "multiply_matrix", "multiply_matrix_cc", block_kind::sync_block, true,
        [](const placement& at, [[maybe_unused]] const any_values& given) -> std::unique_ptr<operation> { return std::make_unique<operations::multiply_matrix<std::complex<float>>>(at, value_at<std::vector<std::vector<std::complex<float>>>>(given, 0), value_at<std::int64_t>(given, 1)); }, {
        {{"get_A", {}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<std::vector<std::vector<std::complex<float>>>>(static_cast<operations::multiply_matrix<std::complex<float>>&>(self).rows()); }},
        {{"set_A", {{"new_A", &typeid(std::vector<std::vector<std::complex<float>>>)}}},
         [](operation& self, [[maybe_unused]] const any_values& given) -> std::any { return static_cast<bool>(static_cast<operations::multiply_matrix<std::complex<float>>&>(self).set_rows(value_at<std::vector<std::vector<std::complex<float>>>>(given, 0))); }},
    }});
    return true;
}();

} // namespace gr::cudsp::dsp
// NOLINTEND
