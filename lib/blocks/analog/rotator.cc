// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/analog/rotator.h"
#include "blocks/base/block_extension.h"
#include "blocks/base/messages.h"
#include "blocks/base/ports.h"

namespace gr::cudsp
{
namespace
{

/// The port `cmd`, whose commands each wait for their sample.
class rotator_commands final : public block_extension
{
public:
    explicit rotator_commands(const parts& of) : block_extension(of)
    {
        listen(d_block, "cmd", [this](const auto& message) { schedule(message); });
    }

    item_counts limit(item_counts most) override
    {
        if (const auto next = d_commands.upper_bound(next_item()); next != d_commands.end())
            most.ninput_items =
                std::min<std::size_t>(most.ninput_items, next->first - next_item());
        return most;
    }

    void handle_tags(item_counts /*next*/) override
    {
        auto& rotator = static_cast<dsp::operations::rotator&>(d_operation);
        while (!d_commands.empty() && d_commands.begin()->first <= next_item()) {
            const auto due = d_commands.extract(d_commands.begin());
            if (due.key() < next_item())
                continue;
            rotator.set_phase_inc(due.mapped());
            if (rotator.tags_commands())
                add_tag(0, pmt::mp("rot_phase_inc"), pmt::from_float(float(due.mapped())));
        }
    }

private:
    std::uint64_t next_item() { return d_block.detail() ? d_block.nitems_written(0) : 0; }

    void schedule(const pmt::pmt_t& command)
    {
        auto entries = entries_of(command, {"inc", "offset"});
        const double increment =
            real_number(entries.emplace("inc", pmt::PMT_NIL).first->second, "inc");
        const std::uint64_t offset =
            entries.count("offset")
                ? dsp::check_count("offset", whole_number(entries["offset"], "offset"), 0,
                                   INT64_MAX)
                : next_item();
        d_holder.with_operation([&](auto&) { d_commands.emplace(offset, increment); });
    }

    std::multimap<std::uint64_t, double> d_commands; ///< under the settings' lock
};

const extend_with<rotator_commands> rotator_commands_added("rotator_cc");

} // namespace
} // namespace gr::cudsp
