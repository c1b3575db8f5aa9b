// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/cuda/tile.cuh"

namespace gr::cudsp::dsp::channel_gpu
{

using window_storage = cf32[padded(tile_samples + segment_span)];

/// The part of one input that a tile needs, in shared memory. The whole block loads it, and
/// synchronises before it reads it.
struct input_window {
    const channel_call& call;
    const tile& place;
    cf32* samples;

    /// window[i] = gain * x[place.first + i - oldest_lag], for a tile and `span` samples more.
    template <class T>
    __device__ void load_of(int port, link_settings link, int oldest_lag, int span)
    {
        const stream_view<T> x = call.input<T>(port);
        const int first = place.first - oldest_lag, size = run * blockDim.x + span;
        const int available = min(size, call.samples.count - first);
        const int mine = rank_in_block(), stride = block_threads();
        cf32* const window = samples + padded(mine);
        const auto keep = [&](int round, T sample) {
            window[round * padded(stride)] = link.gain * to_cf32(sample);
        };
        if (first < 0 || available < size) {
            const int silent = call.first_heard(link) - first;
#pragma unroll 4
            for (int round = 0, i = mine; i < size; round++, i += stride)
                keep(round, i >= silent && i < available ? x[first + i] : T{});
            return;
        }
        // All loads before the first use: the input may be across the bus.
        constexpr int most_rounds = (tile_samples + segment_span) / threads;
        const T* const input = x.input + first + mine;
        T loaded[most_rounds] = {};
#pragma unroll
        for (int round = 0; round < most_rounds; round++)
            if (round * stride < size - mine)
                loaded[round] = input[round * stride];
#pragma unroll
        for (int round = 0; round < most_rounds; round++)
            if (round * stride < size - mine)
                keep(round, loaded[round]);
    }

    /// Loads what a segment of taps or paths reads. It is called from one place only, because
    /// each copy of it costs a second to compile.
    __device__ void load(const link_entry& link, int t, int first, int end)
    {
        int oldest_lag = 0, span = 0;
        if (link.kind == link_kind::fixed) {
            span = round_up(end - first, run) - 1;
            oldest_lag = link.first_lag + first + span;
        } else if (link.kind != link_kind::wire) {
            oldest_lag = link.paths[end - 1].lag + delay_filter_taps - 1;
            span = oldest_lag - link.paths[first].lag;
        }
        load_span(link, t, oldest_lag, span);
    }

    __device__ void load_span(const link_entry& link, int t, int oldest_lag, int span)
    {
        __syncthreads();
        if (call.sc16_input)
            load_of<sc16>(link.first_input + t, call.settings[link.number], oldest_lag, span);
        else
            load_of<cf32>(link.first_input + t, call.settings[link.number], oldest_lag, span);
    }
};

} // namespace gr::cudsp::dsp::channel_gpu
