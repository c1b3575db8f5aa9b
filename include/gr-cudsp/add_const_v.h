// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = x + k, on vectors.
///
/// k: one constant for each element of the vector.
template <class T>
class add_const_v : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<add_const_v>;
    using operation_block<sync_block>::operation_block;

    static sptr make(const std::vector<T>& k, const std::string& device = "auto")
    {
        return create<add_const_v>(
            std::is_same_v<add_const_v, add_const_v<std::complex<float>>> ? "add_const_vcc" :
            std::is_same_v<add_const_v, add_const_v<float>> ? "add_const_vff" :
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

using add_const_vcc = add_const_v<std::complex<float>>;
using add_const_vff = add_const_v<float>;

} // namespace gr::cudsp
