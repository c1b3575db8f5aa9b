// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Copies one input to one output. Idle inputs lose as many items, and are not uploaded.
///
/// The port en takes a bool; iindex and oindex take a pair that ends in an index.
///
/// itemsize: bytes in an item.
/// input_index: the input, from 0.
/// output_index: the output, from 0.
class CUDSP_API selector : public block
{
public:
    using sptr = std::shared_ptr<selector>;

    static sptr make(
        std::int64_t itemsize,
        std::int64_t input_index,
        std::int64_t output_index,
        const std::string& device = "auto");

    /// The present input_index.
    virtual std::int64_t input_index() const = 0;

    /// Changes input_index: the input, from 0.
    virtual void set_input_index(std::int64_t input_index) = 0;

    /// The present output_index.
    virtual std::int64_t output_index() const = 0;

    /// Changes output_index: the output, from 0.
    virtual void set_output_index(std::int64_t output_index) = 0;

    virtual bool enabled() const = 0;

    virtual void set_enabled(bool enable) = 0;

protected:
    using block::block;
};

} // namespace gr::cudsp
