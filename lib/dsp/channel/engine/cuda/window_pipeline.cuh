// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/cuda/input_window.cuh"

#include <cuda_pipeline.h>

namespace gr::cudsp::dsp::channel_gpu
{

/// The paths of one link and transmit antenna that share a window.
struct path_segment {
    int link, t, first, end;
};

/// An input_window whose samples come while the block works on the last one. Each thread
/// fetches and places its own, so only reading the window takes a barrier.
template <int Threads>
struct window_pipeline {
    static constexpr int rounds = (tile_samples + segment_span) / Threads;

    struct storage {
        window_storage windows[2];
        cf32 fetched[rounds][Threads];
    };

    const channel_call& call;
    const tile& place;
    storage& shared;

    template <class T>
    __device__ void fetch_of(const link_entry& link, path_segment segment) const
    {
        const stream_view<T> x = call.input<T>(link.first_input + segment.t);
        const int first =
            place.first - link.paths[segment.end - 1].lag - (delay_filter_taps - 1);
        const int heard = call.first_heard(call.settings[segment.link]);
        const int end =
            min(call.samples.count, place.first + tile_samples - link.paths[segment.first].lag);
#pragma unroll
        for (int round = 0; round < rounds; round++) {
            const int i = first + round * Threads + rank_in_block();
            cf32* const to = &shared.fetched[round][rank_in_block()];
            if (i >= heard && i < end)
                __pipeline_memcpy_async(to, x.address(i), sizeof(T));
            else
                *to = {};
        }
        __pipeline_commit();
    }

    __device__ void fetch(path_segment segment) const
    {
        if (call.sc16_input)
            fetch_of<sc16>(call.links[segment.link], segment);
        else
            fetch_of<cf32>(call.links[segment.link], segment);
    }

    /// Waits for the last fetch, and lays it out in one of the windows, without the link's
    /// gain.
    __device__ const cf32* lay_out(int window) const
    {
        __pipeline_wait_prior(0);
#pragma unroll
        for (int round = 0; round < rounds; round++) {
            const cf32 fetched = shared.fetched[round][rank_in_block()];
            shared.windows[window][padded(rank_in_block()) + round * padded(Threads)] =
                call.sc16_input ? to_cf32(reinterpret_cast<const sc16&>(fetched)) : fetched;
        }
        return shared.windows[window];
    }
};

} // namespace gr::cudsp::dsp::channel_gpu
