// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/freq_xlating.h"
#include "blocks/base/block_extension.h"
#include "blocks/base/messages.h"

namespace gr::cudsp
{
namespace
{

/// The port `freq`, and the tag that marks each change.
class tuning_extension final : public block_extension
{
public:
    explicit tuning_extension(const parts& of) : block_extension(of)
    {
        listen(d_block, "freq", [this](const auto& message) {
            d_holder.invoke("set_center_freq",
                            {real_number(value_in(message, "freq"), "center_freq")});
        });
    }

    void handle_tags(item_counts /*next*/) override
    {
        auto& tuned = static_cast<dsp::operations::tuned_operation&>(d_operation);
        if (tuned.take_change())
            add_tag(0, pmt::mp("freq"), pmt::from_double(tuned.center_freq()),
                    d_block.alias_pmt());
    }
};

const extend_with<tuning_extension> tuning_added("freq_xlating_fir_filter");

} // namespace
} // namespace gr::cudsp
