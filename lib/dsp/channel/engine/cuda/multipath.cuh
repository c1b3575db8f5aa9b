// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/cuda/input_window.cuh"
#include "dsp/channel/engine/gain_math.h"

namespace gr::cudsp::dsp::channel_gpu
{

template <int Antennas>
struct multipath_storage {
    window_storage window;
    alignas(16) cf32 taps[segment_taps][Antennas];
};

/// One thread's share of a tile's multipath sum: a run of samples on each of a group's
/// antennas.
template <int Antennas>
struct multipath {
    const channel_call& call;
    const antenna_group& group;
    const tile& place;
    multipath_storage<Antennas>& shared;
    cf32 sums[Antennas][run];

    __device__ const cf32* my_window() const
    {
        return shared.window + padded(run) * threadIdx.x;
    }

    /// Up to `run` taps; x[run - 1] is the sample that the first tap takes for the first
    /// output.
    template <bool Whole>
    __device__ void add_tap_chunk(const cf32* window, int first_tap, int count)
    {
        cf32 x[2 * run - 1];
#pragma unroll
        for (int i = 0; i < 2 * run - 1; i++)
            x[i] = window[padded(i)];
#pragma unroll
        for (int k = 0; k < run; k++) {
            if (!Whole && k >= count)
                break;
#pragma unroll
            for (int r = 0; r < Antennas; r++) {
                const cf32 tap = shared.taps[first_tap + k][r];
#pragma unroll
                for (int s = 0; s < run; s++)
                    sums[r][s] = multiply_add(tap, x[s + run - 1 - k], sums[r][s]);
            }
        }
    }

    __device__ void add_taps(const link_entry& link, int t, int first_tap, int count)
    {
        const int tap_count = call.settings[link.number].tap_count;
        const cf32* taps =
            link.taps + (t * link.num_rx + group.first_antenna) * tap_count + first_tap;
        for (int i = rank_in_block(); i < count * Antennas; i += block_threads()) {
            const int k = i / Antennas, r = i % Antennas;
            shared.taps[k][r] = r < group.antenna_count ? taps[r * tap_count + k] : cf32{};
        }
        __syncthreads();

        int k = run * threadIdx.y;
        const cf32* window = my_window() + padded(round_up(count, run) - run - k);
#pragma unroll 1
        for (; k + run <= count; k += run * blockDim.y, window -= padded(run) * blockDim.y)
            add_tap_chunk<true>(window, k, run);
        if (k < count)
            add_tap_chunk<false>(window, k, count - k);
    }

    /// The run after a path's delay; `offset` is where its filter's last tap reads the window.
    __device__ void delay_run(const path_entry& path, int offset, cf32 (&delayed)[run]) const
    {
        const auto x = [&](int i) { // padded(offset + i), with what is constant taken out
            return my_window()[padded(offset + i % run) + padded(run) * (i / run)];
        };
        if (path.is_whole) {
#pragma unroll
            for (int s = 0; s < run; s++)
                delayed[s] = x(s + delay_filter_taps - 1 - delay_filter_latency);
            return;
        }
        filter_run(path_entry(path), delayed, x);
    }

    /// Where this thread's run lies on a link's grid of gains.
    struct gain_place {
        const link_entry& link;
        int stride, rx, first_flat;
        bool on_one_line;
        const cf32* point;
        float step, start;
    };

    __device__ std::uint64_t my_sample() const
    {
        return place.first_sample + run * threadIdx.x;
    }

    __device__ bool is_in_call() const
    {
        const int start = place.first + run * int(threadIdx.x);
        return start > -run && start < call.samples.count;
    }

    __device__ gain_place my_gains(const link_entry& link, int t) const
    {
        const int shift = link.grid_shift, stride = link.gains_per_point(), rx = link.num_rx;
        const bool on_one_line = (1 << shift) >= run;
        const std::uint64_t point = (my_sample() >> shift) - (call.gains_first >> shift);
        return {link,
                stride,
                rx,
                t * link.path_count * rx + group.first_antenna,
                on_one_line,
                link.gains + (on_one_line ? point : 0) * stride,
                link.grid_step,
                int(my_sample() & ((1 << shift) - 1)) * link.grid_step};
    }

    __device__ void add_delayed(const gain_place& at, int path, const cf32 (&delayed)[run])
    {
        const int flat = at.first_flat + path * at.rx;
        if (at.on_one_line) {
#pragma unroll
            for (int r = 0; r < Antennas; r++) {
                const int antenna = flat + min(r, group.antenna_count - 1);
                const cf32 from = at.point[antenna],
                           rise = at.point[antenna + at.stride] - from;
#pragma unroll
                for (int s = 0; s < run; s++) {
                    const float share = at.start + s * at.step;
                    sums[r][s] = multiply_add(from + share * rise, delayed[s], sums[r][s]);
                }
            }
            return;
        }
#pragma unroll
        for (int s = 0; s < run; s++) {
            const std::uint64_t sample = call.samples.nearest(my_sample() + s);
#pragma unroll
            for (int r = 0; r < Antennas; r++) {
                const int antenna = flat + min(r, group.antenna_count - 1);
                sums[r][s] = multiply_add(gain_at(at.link, call.gains_first, sample, antenna),
                                          delayed[s], sums[r][s]);
            }
        }
    }

    __device__ void add_paths(const link_entry& link, int t, int first_path, int end_path)
    {
        const path_entry* const paths = link.paths;
        const int last_lag = paths[end_path - 1].lag;
        __syncthreads();
        if (!is_in_call())
            return;
        const gain_place gains = my_gains(link, t);
#pragma unroll 1
        for (int p = first_path + threadIdx.y; p < end_path; p += blockDim.y) {
            cf32 delayed[run] = {};
            delay_run(paths[p], last_lag - paths[p].lag, delayed);
            add_delayed(gains, p, delayed);
        }
    }

    __device__ void take_wire(int antenna)
    {
        __syncthreads();
#pragma unroll
        for (int r = 0; r < Antennas; r++)
#pragma unroll
            for (int s = 0; s < run; s++)
                sums[r][s] = r == antenna && threadIdx.y == 0 ? my_window()[s] : sums[r][s];
    }

    /// Moves the sums to an upper level, or brings that level back.
    __device__ void carry(volatile float* upper, bool is_first, bool bring_back)
    {
#pragma unroll
        for (int i = 0; i < Antennas * run; i++) {
            cf32& sum = sums[i / run][i % run];
            if (!is_first)
                sum = {sum.re + upper[2 * i], sum.im + upper[2 * i + 1]};
            if (!bring_back) {
                upper[2 * i] = sum.re;
                upper[2 * i + 1] = sum.im;
                sum = {};
            }
        }
    }

    /// \param upper 2 * Antennas * run floats of local memory, touched only by very long sums
    /// \param add_moving given a link and a transmit antenna, adds its paths if it moves, and
    /// says whether it does
    template <class AddMoving>
    __device__ void add_links(volatile float* upper, AddMoving add_moving)
    {
        constexpr int terms_per_level = 4096;
        int terms = 0;
        bool has_upper = false;
        for (int number = 0; number < group.link_count; number++) {
            const link_entry& link = call.links[group.first_link + number];
            const bool is_fixed = link.kind == link_kind::fixed,
                       is_wire = link.kind == link_kind::wire;
            const int total = is_wire    ? 1
                              : is_fixed ? call.settings[link.number].tap_count
                                         : link.path_count;
            const int end_t = is_wire ? group.first_antenna + group.antenna_count : link.num_tx;
            for (int t = is_wire ? group.first_antenna : 0; t < end_t; t++) {
                for (int first = 0, end = 0; first < total; first = end) {
                    if (terms >= terms_per_level) {
                        carry(upper, !has_upper, false);
                        has_upper = true;
                        terms = 0;
                    }
                    if (add_moving(link, t)) {
                        terms += total;
                        break;
                    }
                    end = is_fixed || is_wire ? min(total, first + segment_taps)
                                              : link.paths[first].segment_end;
                    input_window{call, place, shared.window}.load(link, t, first, end);
                    if (is_wire)
                        take_wire(t - group.first_antenna);
                    else if (is_fixed)
                        add_taps(link, t, first, end - first);
                    else
                        add_paths(link, t, first, end);
                    terms += end - first;
                }
            }
        }
        if (has_upper)
            carry(upper, false, true);
    }
};

} // namespace gr::cudsp::dsp::channel_gpu
