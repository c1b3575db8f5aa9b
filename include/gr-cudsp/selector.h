// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Copies one input to one output. The other inputs are discarded at the same rate, and are not
///     copied to the GPU.
///
/// The message port en takes a bool; iindex and oindex take a pair whose second element is an
///     index.
///
/// itemsize: bytes in an item.
/// input_index: the selected input, counted from 0.
/// output_index: the selected output, counted from 0.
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

    /// Changes input_index: the selected input, counted from 0.
    virtual void set_input_index(std::int64_t input_index) = 0;

    /// The present output_index.
    virtual std::int64_t output_index() const = 0;

    /// Changes output_index: the selected output, counted from 0.
    virtual void set_output_index(std::int64_t output_index) = 0;

    virtual bool enabled() const = 0;

    virtual void set_enabled(bool enable) = 0;

protected:
    using block::block;
};

} // namespace gr::cudsp
