// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/operation.h>

#include <algorithm>

namespace gr::cudsp::testing
{

/// Keeps the samples that are above 0. It tells its counts as a kernel would.
struct positive_samples final : dsp::operation {
    positive_samples()
        : operation({dsp::device::cpu()}, {dsp::one_port<float>(), dsp::one_port<float>()})
    {
        d_layout.rate_depends_on_data = true;
    }

    dsp::outcome process(const dsp::call& piece) override
    {
        const float* x = piece.in<float>();
        const float* end = std::copy_if(x, x + piece.ninput_items, piece.out<float>(),
                                        [](float one) { return one > 0; });
        counts = {piece.ninput_items, std::size_t(end - piece.out<float>())};
        return dsp::outcome(&counts);
    }

    dsp::item_counts counts;
};

} // namespace gr::cudsp::testing
