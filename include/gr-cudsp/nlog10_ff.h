// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y = n log10(max(x, 1.18e-38)) + k
///
/// n: the factor.
/// vlen: samples in an item.
/// k: the offset.
class nlog10_ff : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<nlog10_ff>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        float n = 1.0,
        std::int64_t vlen = 1,
        float k = 0.0,
        const std::string& device = "auto")
    {
        return create<nlog10_ff>(
            "nlog10_ff",
            {n, vlen, k}, device);
    }

    /// The present n.
    float n() const
    {
        return std::any_cast<float>(invoke("n", {}));
    }

    /// Changes n: the factor.
    void set_n(float n)
    {
        invoke("set_n", {n});
    }

    /// The present k.
    float k() const
    {
        return std::any_cast<float>(invoke("k", {}));
    }

    /// Changes k: the offset.
    void set_k(float k)
    {
        invoke("set_k", {k});
    }
};

} // namespace gr::cudsp
