// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/batch/slab.h"

/// The adjoint of the links: each path's conjugate gain comes first, then its filter,
/// backwards.
namespace gr::cudsp::dsp
{

/// Adds one link's share, from a piece of the outputs' gradient, to the inputs' gradient. Both
/// are counted from the piece's first sample.
struct adjoint_call {
    slab_links links;
    int streams, num_tx;
    bool is_fixed;
    float output_scale;
    sample_range samples;
    std::uint64_t gains_first;
    int earlier; ///< the inputs before the piece that it reaches, and that are in the call
    const void* const* inputs;
    const void* const* outputs;
    int threads;

    CUDSP_HOST_DEVICE float gain(int place) const
    {
        return output_scale * links.settings_of(place).gain;
    }

    CUDSP_HOST_DEVICE cf32* input(const link_entry& link, int t) const
    {
        return static_cast<cf32*>(const_cast<void*>(inputs[link.first_input + t]));
    }

    CUDSP_HOST_DEVICE const cf32* output(const link_entry& link, int r) const
    {
        return static_cast<const cf32*>(outputs[link.first_output + r]);
    }

    /// The gradient of a path's delayed signal at sample n, without gain().
    CUDSP_HOST_DEVICE cf32 of_delayed(const link_entry& link, int t, int path, int n) const
    {
        const int flat = (t * link.path_count + path) * link.num_rx;
        cf32 sum{};
        for (int r = 0; r < link.num_rx; r++)
            sum = multiply_add(
                conjugated(gain_at(link, gains_first, samples.first + n, flat + r)),
                output(link, r)[n], sum);
        return sum;
    }

    CUDSP_HOST_DEVICE static cf32 conjugated(cf32 value) { return {value.re, -value.im}; }
};

/// For links that do not move.
void add_adjoint_cpu(const adjoint_call& call, const queue& on);
void add_adjoint_cuda(const adjoint_call& call, const queue& on);

/// A delay that moves has a filter for each output, so outputs hand their shares to the inputs.
/// A column for each sample of the piece, and a row for each input.
struct adjoint_of_moving {
    adjoint_call call;

    CUDSP_HOST_DEVICE static void add(cf32& to, cf32 value)
    {
#ifdef __CUDA_ARCH__
        atomicAdd(&to.re, value.re);
        atomicAdd(&to.im, value.im);
#else
        to = to + value;
#endif
    }

    CUDSP_HOST_DEVICE void operator()(int n, int row) const
    {
        const int place = row / call.num_tx, t = row % call.num_tx;
        const link_entry& link = call.links[place];
        const paths_at_sample now{
            {link, call.gains_first}, call.samples.first + n, {call.gain(place), 0, 0}};
        const cf32 scale = adjoint_call::conjugated(now.scale());
        for (int path = 0; path < link.path_count; path++) {
            const std::int64_t lag = now.grid.held_lag(now.sample, path);
            if (lag < 0)
                continue;
            const cf32 share = scale * call.of_delayed(link, t, path, n);
            const int newest = n - int(lag >> 32);
            for (int k = 0; k < delay_filter_taps && newest - k >= -call.earlier; k++)
                add(call.input(link, t)[newest - k],
                    filter_tap(link.trajectory, lag, k) * share);
        }
    }
};

/// A column for each phase.
struct negate_phases {
    const std::uint64_t* from;
    std::uint64_t* to;

    CUDSP_HOST_DEVICE void operator()(int column, int) const { to[column] = -from[column]; }
};

} // namespace gr::cudsp::dsp
