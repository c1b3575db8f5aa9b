// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = x + k
///
/// k: the offset.
template <class T>
class add_const : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<add_const>;
    using operation_block<sync_block>::operation_block;

    static sptr make(T k, const std::string& device = "auto")
    {
        return create<add_const>(
            std::is_same_v<add_const, add_const<std::complex<float>>> ? "add_const_cc" :
            std::is_same_v<add_const, add_const<float>> ? "add_const_ff" :
            "such a block",
            {k}, device);
    }

    /// The present k.
    T k() const
    {
        return std::any_cast<T>(invoke("k", {}));
    }

    /// Changes k: the offset.
    void set_k(T k)
    {
        invoke("set_k", {k});
    }
};

using add_const_cc = add_const<std::complex<float>>;
using add_const_ff = add_const<float>;

} // namespace gr::cudsp
