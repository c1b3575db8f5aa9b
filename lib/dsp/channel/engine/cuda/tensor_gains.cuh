// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/cuda/tile.cuh"

/// Gains on tensor cores. A warp works on tile_alignment samples, which share a line of the
/// grid. Lane 4g + c brings term c of a sum, and gets the sums of antenna c.
namespace gr::cudsp::dsp::channel_gpu
{

constexpr int quad = 4, long_run = tile_alignment / 8;

__device__ inline int member() { return threadIdx.x % quad; }
__device__ inline int quad_in_warp() { return threadIdx.x / quad % 8; }

/// For each of two samples, adds the quad's `terms` times their gains to `to`. Only the first
/// 11 bits of each factor count.
__device__ inline void add_product(cf32* to, const cf32* terms, cf32 gain)
{
#if __CUDA_ARCH__ >= 800
    asm("mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 "
        "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
        : "+f"(to[0].re), "+f"(to[0].im), "+f"(to[1].re), "+f"(to[1].im)
        : "r"(__float_as_uint(terms[0].re)), "r"(__float_as_uint(terms[1].re)),
          "r"(__float_as_uint(terms[0].im)), "r"(__float_as_uint(terms[1].im)),
          "r"(__float_as_uint(gain.re)), "r"(__float_as_uint(gain.im)));
#else
    __trap(); // cuda_channel_runner() does not choose such a build
#endif
}

/// What add_product() leaves out.
__device__ inline cf32 trailing_bits(cf32 value)
{
    const auto cut = [](float x) { return __uint_as_float(__float_as_uint(x) & 0xffffe000); };
    return value - cf32{cut(value.re), cut(value.im)};
}

/// add_product() at float accuracy, beginning with `part`. Tensor cores round toward zero,
/// which would add up over a long sum.
__device__ inline void add_exact_product(cf32* to, cf32 (&part)[2], const cf32* terms,
                                         cf32 gain)
{
    const cf32 rest[] = {trailing_bits(terms[0]), trailing_bits(terms[1])};
    add_product(part, rest, gain);
    add_product(part, terms, trailing_bits(gain));
    add_product(part, terms, gain);
    to[0] = to[0] + part[0];
    to[1] = to[1] + part[1];
}

/// A gain is a line: its value in the middle of the warp's samples, and its slope.
struct gain_line {
    cf32 middle, slope;
};

class line_reader
{
public:
    __device__ line_reader(const channel_call& call, const link_entry& link,
                           std::uint64_t first_sample)
        : d_stride(link.gains_per_point()), d_paths(link.path_count), d_rx(link.num_rx),
          d_step(link.grid_step)
    {
        const int shift = link.grid_shift;
        const std::uint64_t middle = first_sample + tile_alignment / 2;
        d_point = link.gains + ((middle >> shift) - (call.gains_first >> shift)) * d_stride;
        d_share = int(middle & ((1 << shift) - 1)) * d_step;
    }

    struct grid_points {
        cf32 from, to;
    };

    /// The products want, from lane 4g + c, what its term's two rails add to rail g % 2 of
    /// antenna g / 2.
    __device__ grid_points load(int t, int path, int first_antenna) const
    {
        const int flat =
            (t * d_paths + path) * d_rx + min(first_antenna + quad_in_warp() / 2, d_rx - 1);
        return {d_point[flat], d_point[flat + d_stride]};
    }

    __device__ gain_line through(grid_points loaded, float scale) const
    {
        const auto on_my_rail = [&](cf32 gain) {
            return scale *
                   (quad_in_warp() % 2 ? cf32{gain.im, gain.re} : cf32{gain.re, -gain.im});
        };
        const cf32 from = on_my_rail(loaded.from), rise = on_my_rail(loaded.to) - from;
        constexpr float mean_loss = 7e-4f; // of a slope's product, whose two factors are cut
        return {from + d_share * rise, (1 + mean_loss) * d_step * rise};
    }

private:
    int d_stride, d_paths, d_rx;
    float d_step, d_share;
    const cf32* d_point;
};

} // namespace gr::cudsp::dsp::channel_gpu
