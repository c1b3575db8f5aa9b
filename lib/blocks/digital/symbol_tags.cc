// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/block_extension.h"
#include "blocks/base/ports.h"
#include "dsp/digital/recovery/mark_mover.h"

namespace gr::cudsp
{
namespace
{

/// Moves each tag of a timing recovery's input to the nearest symbol.
class symbol_tags final : public block_extension
{
public:
    explicit symbol_tags(const parts& of) : block_extension(of)
    {
        d_block.set_tag_propagation_policy(gr::block::TPP_CUSTOM);
    }

    void handle_tags(item_counts next) override
    {
        if (d_block.tag_propagation_policy() != gr::block::TPP_CUSTOM)
            return;
        std::vector<tag_t> tags = tags_on(d_block, 0, next.ninput_items);
        std::stable_sort(tags.begin(), tags.end(), tag_t::offset_compare);
        auto& mover = dynamic_cast<dsp::operations::mark_mover&>(d_operation);
        for (tag_t& tag : tags)
            mover.mark(tag.offset - d_block.nitems_read(0),
                       [this, tag](std::size_t symbol) mutable {
                           tag.offset = d_block.nitems_written(0) + symbol;
                           d_block.detail()->add_item_tag(0, tag);
                       });
    }
};

const extend_with<symbol_tags> symbol_tags_added("timing_recovery_cc");

} // namespace
} // namespace gr::cudsp
