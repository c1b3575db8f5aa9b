// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// FM pre-emphasis.
///
/// fs: the sample rate, in hertz.
/// tau: the time constant, in seconds.
/// fh: the frequency at which the gain levels off, in hertz. A value that is not between 0 and
///     fs / 2 means 0.4625 fs.
/// vlen: samples in an item, each processed as a separate stream.
class fm_preemph : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<fm_preemph>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        double fs,
        double tau = 7.5e-05,
        double fh = -1.0,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<fm_preemph>(
            "fm_preemph",
            {fs, tau, fh, vlen}, device);
    }
};

} // namespace gr::cudsp
