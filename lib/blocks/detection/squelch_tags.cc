// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/block_extension.h"
#include "blocks/base/ports.h"
#include "dsp/detection/squelch/squelch.h"

namespace gr::cudsp
{
namespace
{

/// Tags the bursts of a power squelch with one stream, and moves other tags with their samples.
class squelch_tags final : public block_extension
{
public:
    explicit squelch_tags(const parts& of) : block_extension(of)
    {
        if (!d_operation.layout().rate_depends_on_data)
            return;
        d_block.set_tag_propagation_policy(gr::block::TPP_CUSTOM);
        dynamic_cast<dsp::operations::burst_reporter&>(d_operation).report_runs =
            [this](const auto& runs) {
                if (d_block.detail())
                    place_tags(runs);
            };
    }

private:
    void place_tags(const std::vector<dsp::placed_run>& runs) const
    {
        const bool gates = std::any_cast<bool>(invoke("gate"));
        forward_tags(d_block, {0, 0}, runs.back().input + runs.back().count, [&](auto input) {
            const auto& run = *std::partition_point(runs.begin(), runs.end(), [&](auto& one) {
                return one.input + one.count <= input;
            });
            const bool is_left_out = gates && run.first_level == dsp::ramp_shape::muted;
            return run.output + (is_left_out ? 0 : input - run.input);
        });
        for (const dsp::placed_run& run : runs) {
            if (run.starts_burst)
                add_tag(run.output, d_start);
            if (run.ends_burst)
                add_tag(run.output, d_end);
        }
    }

    const pmt::pmt_t d_start = pmt::mp("squelch_sob"), d_end = pmt::mp("squelch_eob");
};

const extend_with<squelch_tags> squelch_tags_added("pwr_squelch");

} // namespace
} // namespace gr::cudsp
