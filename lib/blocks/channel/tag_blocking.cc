// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/block_extension.h"

namespace gr::cudsp
{
namespace
{

struct tag_blocking final : block_extension {
    explicit tag_blocking(const parts& of) : block_extension(of)
    {
        if (std::any_cast<bool>(invoke("blocks_tags")))
            d_block.set_tag_propagation_policy(gr::block::TPP_DONT);
    }
};

const extend_with<tag_blocking> tag_blocking_added("channel_model");

} // namespace
} // namespace gr::cudsp
