// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// FM de-emphasis, with one pole.
///
/// fs: the sample rate, in hertz.
/// tau: the time constant, in seconds.
/// vlen: samples in an item, each processed as a separate stream.
class fm_deemph : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<fm_deemph>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        double fs,
        double tau = 7.5e-05,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<fm_deemph>(
            "fm_deemph",
            {fs, tau, vlen}, device);
    }
};

} // namespace gr::cudsp
