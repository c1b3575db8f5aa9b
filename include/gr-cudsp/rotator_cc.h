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
/// The port cmd takes a dict of inc and, optionally, offset: the first sample that inc follows.
///
/// phase_inc: in radians a sample.
/// tag_inc_updates: each command leaves a tag rot_phase_inc.
/// vlen: samples in an item, each of which is a stream of its own.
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

    /// Changes phase_inc: in radians a sample.
    void set_phase_inc(double phase_inc)
    {
        invoke("set_phase_inc", {phase_inc});
    }
};

} // namespace gr::cudsp
