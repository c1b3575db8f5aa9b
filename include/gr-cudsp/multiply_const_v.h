// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = k x, on vectors.
///
/// k: one constant for each element of the vector.
template <class T>
class multiply_const_v : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<multiply_const_v>;
    using operation_block<sync_block>::operation_block;

    static sptr make(const std::vector<T>& k, const std::string& device = "auto")
    {
        return create<multiply_const_v>(
            std::is_same_v<multiply_const_v, multiply_const_v<std::complex<float>>> ? "multiply_const_vcc" :
            std::is_same_v<multiply_const_v, multiply_const_v<float>> ? "multiply_const_vff" :
            "such a block",
            {k}, device);
    }

    /// The present k.
    std::vector<T> k() const
    {
        return std::any_cast<std::vector<T>>(invoke("k", {}));
    }

    /// Changes k: one constant for each element of the vector.
    void set_k(const std::vector<T>& k)
    {
        invoke("set_k", {k});
    }
};

using multiply_const_vcc = multiply_const_v<std::complex<float>>;
using multiply_const_vff = multiply_const_v<float>;

} // namespace gr::cudsp
