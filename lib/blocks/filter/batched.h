// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "blocks/base/ports.h"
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
        const std::size_t tile = this->where().is_gpu() ? 1 : batch_items();
        return Interface::plan(
            {most.ninput_items, items < tile ? items : dsp::round_down(items, tile)});
    }

protected:
    using Interface::Interface;

    std::size_t batch_items() const override = 0;
};

} // namespace gr::cudsp
