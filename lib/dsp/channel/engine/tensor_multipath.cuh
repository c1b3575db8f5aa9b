// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/window_pipeline.cuh"

namespace gr::cudsp::dsp::channel_gpu
{

constexpr int tensor_teams = 2;

/**
 * The multipath sum with the gains applied by tensor cores, while ordinary cores delay the
 * paths.
 *
 * A warp makes 8 runs of 16 samples, four paths at a time. Lane 4g + c delays path c for run g,
 * and keeps antenna c's sums of that run: just where a matrix product wants and leaves them.
 * A block makes `Groups` antenna groups of one receiver from the same delayed paths.
 */
template <int Groups>
struct tensor_multipath {
    static constexpr int long_run = 16, quad = 4;
    static_assert(8 * long_run == tile_alignment &&
                  tensor_teams * threads / quad * long_run == tile_samples);
    using pipeline = window_pipeline<tensor_teams * threads>;

    const channel_call& call;
    const antenna_group& group; ///< the first
    const tile& place;
    cf32 sums[Groups][long_run] = {};

    /// Of the tile's runs.
    __device__ static int my_run() { return rank_in_block() / quad; }
    __device__ static int member() { return threadIdx.x % quad; }

    /// For each of two samples, adds the quad's `delayed` times their gains to `to`. Only the
    /// first 11 bits of each factor count.
    __device__ static void add_product(cf32* to, const cf32* delayed, cf32 gain)
    {
#if __CUDA_ARCH__ >= 800
        asm("mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 "
            "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
            : "+f"(to[0].re), "+f"(to[0].im), "+f"(to[1].re), "+f"(to[1].im)
            : "r"(__float_as_uint(delayed[0].re)), "r"(__float_as_uint(delayed[1].re)),
              "r"(__float_as_uint(delayed[0].im)), "r"(__float_as_uint(delayed[1].im)),
              "r"(__float_as_uint(gain.re)), "r"(__float_as_uint(gain.im)));
#else
        __trap(); // run_channel_cuda() does not choose such a build
#endif
    }

    __device__ static cf32 leading_bits(cf32 value)
    {
        const auto cut = [](float x) {
            return __uint_as_float(__float_as_uint(x) & 0xffffe000);
        };
        return {cut(value.re), cut(value.im)};
    }

    /// The products want, from lane 4g + c, what path c's two rails add to rail g % 2 of
    /// antenna g / 2.
    __device__ static cf32 on_my_rail(cf32 gain)
    {
        return my_run() % 2 ? cf32{gain.im, gain.re} : cf32{gain.re, -gain.im};
    }

    /// A gain is a line: its value in the middle of the warp's samples, and its slope.
    struct gain_line {
        cf32 middle, slope;
    };

    __device__ void add_quad(const path_entry path, const cf32* window, int offset,
                             const gain_line (&gains)[Groups])
    {
        const cf32* const x = window + padded(long_run) * my_run();
        cf32 delayed[long_run] = {};
#pragma unroll
        for (int i = 0; i < long_run + delay_filter_taps - 1; i++) {
            const cf32 sample = x[padded(offset + i % run) + padded(run) * (i / run)];
#pragma unroll
            for (int s = 0; s < long_run; s++) {
                const int k = s + delay_filter_taps - 1 - i;
                if (k >= 0 && k < delay_filter_taps) {
                    delayed[s].re += path.filter[k] * sample.re;
                    delayed[s].im += path.filter[k] * sample.im;
                }
            }
        }

        const float from_middle = long_run * (my_run() % 8) - tile_alignment / 2;
#pragma unroll
        for (int s = 0; s < long_run; s += 2) {
            const cf32 rest[] = {delayed[s] - leading_bits(delayed[s]),
                                 delayed[s + 1] - leading_bits(delayed[s + 1])};
            const cf32 leaning[] = {(from_middle + s) * delayed[s],
                                    (from_middle + (s + 1)) * delayed[s + 1]};
#pragma unroll
            for (int g = 0; g < Groups; g++) {
                // Tensor cores round toward zero, which would add up over a long sum.
                cf32 part[2] = {};
                const auto [gain, slope] = gains[g];
                add_product(part, leaning, slope);
                add_product(part, rest, gain);
                add_product(part, delayed + s, gain - leading_bits(gain));
                add_product(part, delayed + s, gain);
                sums[g][s] = sums[g][s] + part[0];
                sums[g][s + 1] = sums[g][s + 1] + part[1];
            }
        }
    }

    __device__ void add_paths(path_segment segment, const cf32* window)
    {
        const link_entry& link = call.links[segment.link];
        const int start = my_run() / 8 * tile_alignment;
        const int shift = link.grid_shift, stride = link.gains_per_point(), rx = link.num_rx;
        const std::uint64_t middle = place.first_sample + start + tile_alignment / 2;
        const cf32* const point = link.gains +
                                  ((middle >> shift) - (call.gains_first >> shift)) * stride +
                                  segment.t * link.path_count * rx;
        const float step = link.grid_step, share = int(middle & ((1 << shift) - 1)) * step;
        const float link_gain = call.settings[segment.link].gain;
        const path_entry* const paths = link.paths;
        const int last_lag = paths[segment.end - 1].lag;
        __syncthreads();
        if (place.first + start >= call.samples.count)
            return;

#pragma unroll 1
        for (int first = segment.first; first < segment.end; first += quad) {
            const int p = min(first + member(), segment.end - 1);
            const float scale = first + member() < segment.end ? link_gain : 0;
            gain_line gains[Groups];
#pragma unroll
            for (int g = 0; g < Groups; g++) {
                const int flat =
                    p * rx + min(group.first_antenna + g * quad + my_run() % 8 / 2, rx - 1);
                const cf32 from = scale * on_my_rail(point[flat]),
                           rise = scale * on_my_rail(point[flat + stride]) - from;
                gains[g] = {from + share * rise, step * rise};
            }
            add_quad(paths[p], window, last_lag - paths[p].lag, gains);
        }
    }

    /// Its `end` is 0 if there is none.
    __device__ path_segment after(path_segment segment) const
    {
        const link_entry& link = call.links[segment.link];
        if (segment.end < link.path_count)
            return {segment.link, segment.t, segment.end, link.paths[segment.end].segment_end};
        if (segment.t + 1 < link.num_tx)
            return {segment.link, segment.t + 1, 0, link.paths[0].segment_end};
        const int next = segment.link + 1;
        return {next, 0, 0,
                next < group.first_link + group.link_count
                    ? call.links[next].paths[0].segment_end
                    : 0};
    }

    __device__ void add_links(typename pipeline::storage& shared)
    {
        const pipeline inputs{call, place, shared};
        path_segment next = after({group.first_link, 0, 0, 0});
        inputs.fetch(next);
        for (int side = 0; next.end; side ^= 1) {
            const cf32* const window = inputs.lay_out(side);
            const path_segment now = next;
            next = after(now);
            if (next.end)
                inputs.fetch(next);
            add_paths(now, window);
        }
    }
};

} // namespace gr::cudsp::dsp::channel_gpu
