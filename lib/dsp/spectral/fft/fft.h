// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/operation/prelude.h"
#include "dsp/spectral/fft/windowed_fft.h"

namespace gr::cudsp::dsp::operations
{

template <class Sample>
class fft final : public operation
{
public:
    fft(const placement& at, std::int64_t size, bool forward, const std::vector<float>& window,
        bool shift, std::int64_t nthreads)
        : operation(at, {one_port<Sample>(size), one_port<cfloat>(size)}),
          d_transform(where(), size, forward, shift), d_nthreads(nthreads)
    {
        d_transform.set_window(window);
        d_layout.frames = {{size}, {size}};
        d_layout.has_state = false;
    }

    bool set_window(const std::vector<float>& window)
    {
        if (!window.empty() && window.size() != d_transform.size())
            return false;
        d_transform.set_window(window);
        return true;
    }

    std::int64_t nthreads() const { return d_nthreads; }
    void set_nthreads(std::int64_t nthreads) { d_nthreads = nthreads; }

    outcome process(const call& piece) override
    {
        d_transform.process(piece.in<native<Sample>>(), piece.out<cf32>(), piece.noutput_items,
                            piece.stream);
        return piece;
    }

private:
    windowed_fft d_transform;
    std::int64_t d_nthreads;
};

} // namespace gr::cudsp::dsp::operations
