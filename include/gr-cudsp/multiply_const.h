// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = k x
///
/// k: the factor.
/// vlen: samples in an item.
template <class T>
class multiply_const : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<multiply_const>;
    using operation_block<sync_block>::operation_block;

    static sptr make(T k, std::int64_t vlen = 1, const std::string& device = "auto")
    {
        return create<multiply_const>(
            std::is_same_v<multiply_const, multiply_const<std::complex<float>>> ? "multiply_const_cc" :
            std::is_same_v<multiply_const, multiply_const<float>> ? "multiply_const_ff" :
            "such a block",
            {k, vlen}, device);
    }

    /// The present k.
    T k() const
    {
        return std::any_cast<T>(invoke("k", {}));
    }

    /// Changes k: the factor.
    void set_k(T k)
    {
        invoke("set_k", {k});
    }
};

using multiply_const_cc = multiply_const<std::complex<float>>;
using multiply_const_ff = multiply_const<float>;

} // namespace gr::cudsp
