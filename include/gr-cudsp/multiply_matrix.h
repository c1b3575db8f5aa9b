// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = A x, with an input for each column of A and an output for each row, as a beamformer has.
///
/// The message port set_A takes a vector or a tuple of rows.
///
/// A: the rows of the matrix.
/// tag_propagation_policy: where a block's tags go. With gr.TPP_CUSTOM, from input k to output
///     l if A[l][k] is not 0.
template <class T>
class multiply_matrix : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<multiply_matrix>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        const std::vector<std::vector<T>>& A,
        block::tag_propagation_policy_t tag_propagation_policy = block::tag_propagation_policy_t(1),
        const std::string& device = "auto")
    {
        return create<multiply_matrix>(
            std::is_same_v<multiply_matrix, multiply_matrix<float>> ? "multiply_matrix_ff" :
            std::is_same_v<multiply_matrix, multiply_matrix<std::complex<float>>> ? "multiply_matrix_cc" :
            "such a block",
            {A, std::int64_t(tag_propagation_policy)}, device);
    }

    /// The present matrix.
    std::vector<std::vector<T>> get_A() const
    {
        return std::any_cast<std::vector<std::vector<T>>>(invoke("get_A", {}));
    }

    /// Returns False, and changes nothing, for a matrix of another shape.
    bool set_A(const std::vector<std::vector<T>>& new_A)
    {
        return std::any_cast<bool>(invoke("set_A", {new_A}));
    }
};

using multiply_matrix_ff = multiply_matrix<float>;
using multiply_matrix_cc = multiply_matrix<std::complex<float>>;

} // namespace gr::cudsp
