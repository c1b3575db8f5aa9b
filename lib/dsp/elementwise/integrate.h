// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/runtime.h"
#include "dsp/elementwise/row_sums.h"
#include "dsp/operation/prelude.h"

namespace gr::cudsp::dsp::operations
{

template <class T>
class integrate final : public operation
{
public:
    integrate(const placement& at, std::int64_t decim, std::int64_t vlen)
        : operation(at, {one_port<T>(vlen), one_port<T>(vlen)})
    {
        const std::size_t most = limits::frame_bytes / d_layout.inputs.item_bytes();
        d_layout.step = {std::size_t(check_count("decim", decim, 1, most)), 1};
        d_layout.has_state = false;
    }

    outcome process(const call& piece) override
    {
        const auto sum = CUDSP_KERNEL(where(), sum_rows);
        sum(piece.in<float>(), piece.out<float>(), piece.noutput_items,
            d_layout.step.value().ninput_items, d_layout.inputs.vlen * parts_of<T>, d_partial,
            queue_of(*this, piece));
        return piece;
    }

private:
    scratch d_partial[2];
};

} // namespace gr::cudsp::dsp::operations
