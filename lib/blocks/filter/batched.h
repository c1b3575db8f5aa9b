// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

#include "core/arithmetic.h"

namespace gr::cudsp
{

/// A block whose filter may work in FFTs of batch_items() outputs. It never waits for a whole
/// one, but on the CPU it leaves the odd end of a long call to the next.
template <class Interface>
class batched : public Interface
{
public:
    item_counts plan(item_counts most) override
    {
        const std::size_t items = Interface::plan(most).noutput_items;
        const std::size_t batch = this->where().is_gpu() ? 1 : this->batch_items();
        return Interface::plan(
            {most.ninput_items, items < batch ? items : dsp::round_down(items, batch)});
    }

protected:
    using Interface::Interface;
};

} // namespace gr::cudsp
