// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Shifts the frequency, with a phase that does not drift.
///
/// y[n] = x[n] exp(j p[n]), where p starts at 0 and grows by phase_inc after each sample.
/// The message port cmd takes a dict with inc, the new phase_inc, and optionally offset, the
///     first sample after which the phase grows by inc.
///
/// phase_inc: the frequency shift in radians per sample.
/// tag_inc_updates: whether each command adds a rot_phase_inc tag.
/// vlen: samples in an item, each processed as a separate stream.
class rotator_cc : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<rotator_cc>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        double phase_inc = 0.0,
        bool tag_inc_updates = false,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<rotator_cc>(
            "rotator_cc",
            {phase_inc, tag_inc_updates, vlen}, device);
    }

    /// Changes phase_inc: the frequency shift in radians per sample.
    void set_phase_inc(double phase_inc)
    {
        invoke("set_phase_inc", {phase_inc});
    }
};

} // namespace gr::cudsp
