// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/moving_average.h>

#include "dsp/operation/prelude.h"

namespace gr::cudsp::dsp::operations
{

template <class T>
class moving_average final : public operation
{
public:
    moving_average(const placement& at, std::int64_t length, T scale, std::int64_t /*max_iter*/,
                   std::int64_t vlen)
        : operation(at, {one_port<T>(vlen), one_port<T>(vlen)}),
          d_average(where(), length, scale, vlen, hold_streams())
    {
    }

    std::int64_t length() const { return d_average.length(); }
    void set_length(std::int64_t length) { d_average.set_length(length, stream()); }
    T scale() const { return d_average.scale(); }
    void set_scale(T scale) { d_average.set_scale(scale); }

    void set_length_and_scale(std::int64_t length, T scale)
    {
        check_finite("scale", scale); // so that a refused call changes neither
        set_length(length);
        set_scale(scale);
    }

    outcome process(const call& piece) override
    {
        d_average.process(piece.in<T>(), piece.out<T>(), piece.noutput_items, piece.stream,
                          piece.pitches());
        return piece;
    }

    void reset() override { d_average.reset(stream()); }

private:
    dsp::moving_average<T> d_average;
};

} // namespace gr::cudsp::dsp::operations
