// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/cuda/multipath.cuh"
#include "dsp/channel/engine/trajectory_math.h"
#include "dsp/channel/noise/gaussian.cuh"

namespace gr::cudsp::dsp::channel_gpu
{

static_assert(run == trajectory_entry::longest_hold);

/// Adds the paths of a link that moves to a thread's multipath sum. The block loads a window
/// around a path's lag in the middle of the tile, unless the last one serves. Each run then
/// finds its own lag and filter.
template <int Antennas>
struct moving_paths {
    multipath<Antennas>& sum;
    const link_entry& link;
    int t;
    cf32* turns; ///< shared, for a padded tile

    __device__ moving_grid grid() const { return {link, sum.call.gains_first}; }

    __device__ void fill_turns() const
    {
        __syncthreads();
        for (int i = rank_in_block(); i < tile_samples; i += block_threads()) {
            const moving_grid::turn turn =
                grid().turn_at(sum.call.samples.nearest(sum.place.first_sample + i));
            turns[padded(i)] = turn.amplitude * phasor(to_turns(turn.phase));
        }
        __syncthreads();
    }

    /// For a hold shorter than a run, or a path that the window lacks, as when one is born.
    __device__ cf32 delay_sample(int s, int path) const
    {
        const channel_call& call = sum.call;
        const int index = sum.place.first + run * int(threadIdx.x) + s;
        const std::int64_t lag = grid().held_lag(sum.my_sample() + s, path);
        if (lag < 0 || index >= call.samples.count)
            return {};
        const link_settings settings = call.settings[link.number];
        const int port = link.first_input + t, newest = index - int(lag >> 32);
        const int taps = min(delay_filter_taps, newest + 1 - call.first_heard(settings));
        const stream_view<sc16> whole = call.input<sc16>(port);
        const stream_view<cf32> real = call.input<cf32>(port);
        cf32 total{};
#pragma unroll 2
        for (int k = 0; k < taps; k++)
            total =
                total + filter_tap(link.trajectory, lag, k) *
                            (call.sc16_input ? to_cf32(whole[newest - k]) : real[newest - k]);
        return settings.gain * total;
    }

    __device__ void add_path(int path, lag_window loaded) const
    {
        const std::int64_t lag = grid().held_lag(sum.my_sample(), path);
        const bool is_held = link.trajectory.hold == run;
        if (is_held && lag < 0)
            return;
        cf32 delayed[run] = {};
        if (is_held && loaded.holds(int(lag >> 32))) {
            sum.delay_run(path_at(link.trajectory, lag), loaded.oldest - int(lag >> 32),
                          delayed);
        } else {
#pragma unroll 1
            for (int s = 0; s < run; s++) {
                const cf32 value = delay_sample(s, path);
#pragma unroll
                for (int i = 0; i < run; i++) // an index of s would put them in local memory
                    delayed[i] = i == s ? value : delayed[i];
            }
        }
        if (link.trajectory.motion) {
#pragma unroll
            for (int s = 0; s < run; s++)
                delayed[s] = delayed[s] * turns[padded(run) * threadIdx.x + s];
        }
        sum.add_delayed(sum.my_gains(link, t), path, delayed);
    }

    __device__ void add() const
    {
        if (link.trajectory.motion && t == 0)
            fill_turns();
        const std::uint64_t middle =
            sum.call.samples.nearest(sum.place.first_sample + tile_samples / 2);
        lag_window loaded;
#pragma unroll 1
        for (int path = 0; path < link.path_count; path++) {
            // In a tile a lag moves a tenth of a sample at most.
            if (const int lag = int(grid().lag(middle, path) >> 32);
                lag >= 0 && !(loaded.holds(max(lag - 1, 0)) && loaded.holds(lag + 1))) {
                loaded = lag_window::around(lag, link.trajectory);
                input_window{sum.call, sum.place, sum.shared.window}.load_span(
                    link, t, loaded.oldest_read(), loaded.span());
                __syncthreads();
            }
            if (sum.is_in_call() && (path & (blockDim.y - 1)) == threadIdx.y)
                add_path(path, loaded);
        }
    }
};

} // namespace gr::cudsp::dsp::channel_gpu
