// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/cuda/tensor/fragments.cuh"
#include "dsp/channel/engine/cuda/tile.cuh"

/// A path as two matrices. A warp makes its samples in steps of 16, and a step is
/// filter_matrix x window x gain_matrix.
namespace gr::cudsp::dsp::channel_gpu
{

constexpr int step_samples = 16, steps = tile_alignment / step_samples;

/// Rows 16 i to 16 i + 15 of a window: both slices, and the high slice from one row later.
struct window_blocks {
    half_pair slices[4], later[2];
};

/**
 * A delay filter as a band matrix: row i has the taps, last one first, from column i on.
 *
 * 16 rows of 18 taps take 33 columns, and two products have 32. So the taps' high slices take
 * columns 0 to 31, and their low slices 1 to 32. The one tap in column 32 goes with the low
 * slices, and the one in column 0 has no low slice. Both are under 0.002.
 */
class filter_matrix
{
public:
    /// The tap that a lane brings, if there is one of that number.
    __device__ static int my_tap() { return delay_filter_taps - 1 + first_lane - lane(); }

    __device__ explicit filter_matrix(float tap)
    {
        const float high = __half2float(__float2half_rn(tap));
        const half_pair first = to_halves({high, tap - high}),
                        second = __shfl_down_sync(~0u, first, 1),
                        third = __shfl_down_sync(~0u, first, 2);
        const half_pair highs = __byte_perm(first, second, 0x5410),
                        lows = __byte_perm(second, third, 0x7632);
        const half_pair last = __shfl_sync(~0u, first, first_lane + delay_filter_taps - 1);
        half_pair h[4], l[4];
#pragma unroll
        for (int diagonal = 0; diagonal < 4; diagonal++) {
            h[diagonal] = on_diagonal(highs, diagonal);
            l[diagonal] = on_diagonal(lows, diagonal);
        }
        d_high = {{h[0], kept_zero(h[0]), h[1], kept_copy(h[0])},
                  {h[2], kept_copy(h[1]), h[3], kept_copy(h[2])}};
        d_low = {{l[0], l[3], l[1], kept_copy(l[0])},
                 {l[2], kept_copy(l[1]), kept_zero(l[0]),
                  __byte_perm(l[2], last, lane() == 31 ? 0x5410 : 0x3210)}};
    }

    /// For a delay that moves: what the lane's tap gains with each sample.
    __device__ void set_slope(float slope)
    {
        const float scaled = slope / slope_unit;
        const half_pair pair =
            to_halves({__shfl_down_sync(~0u, scaled, 1), __shfl_down_sync(~0u, scaled, 2)});
#pragma unroll
        for (int diagonal = 0; diagonal < 3; diagonal++)
            d_slopes[diagonal] = on_diagonal(pair, diagonal);
    }

    /// Gives the lane its column's samples in rows g and g + 8 of some steps, from `first` on.
    /// The steps take turns, since a product must wait for the last one to the same sum.
    template <bool Moves, int Steps>
    __device__ void apply(int first, const window_blocks* x, cf32 (&delayed)[Steps][2]) const
    {
        // A filter is held for 8 rows. Its motion is as small as a low slice, and joins that.
        const auto moved = [&](half_pair low, int diagonal, int step, int hold) {
            const float time =
                step_samples * (first + step) + 8 * hold + 4 - tile_alignment / 2;
            return Moves ? bits_of(__hfma2(__float2half2_rn(time * slope_unit),
                                           halves_of(d_slopes[diagonal]), halves_of(low)))
                         : low;
        };
        const auto add_highs = [&](int slice) {
#pragma unroll
            for (int i = 0; i < Steps; i++)
                add_product(delayed[i], d_high.left, x[i].slices[slice],
                            x[i].slices[slice + 1]);
#pragma unroll
            for (int i = 0; i < Steps; i++)
                add_product(delayed[i], d_high.right, x[i + 1].slices[slice],
                            x[i + 1].slices[slice + 1]);
        };
        // Tensor cores round toward zero, so the large terms come last.
        add_highs(2);
#pragma unroll
        for (int i = 0; i < Steps; i++)
            add_product(delayed[i],
                        {moved(d_low.left[0], 0, i, 0), d_low.left[1],
                         moved(d_low.left[2], 1, i, 0), moved(d_low.left[3], 0, i, 1)},
                        x[i].later[0], x[i].later[1]);
#pragma unroll
        for (int i = 0; i < Steps; i++)
            add_product(delayed[i],
                        {moved(d_low.right[0], 2, i, 0), moved(d_low.right[1], 1, i, 1),
                         d_low.right[2], moved(d_low.right[3], 2, i, 1)},
                        x[i + 1].later[0], x[i + 1].later[1]);
        add_highs(0);
    }

private:
    static constexpr int first_lane = 8; ///< brings the tap of row 0 and column 0
    static constexpr float slope_unit =
        0x1p-12f; ///< keeps a slow delay's slopes from underflow

    /// The 8 x 8 blocks along a diagonal are equal. Lane numbers wrap, so the low slices'
    /// diagonal 3, which would be empty, is the one below diagonal 0.
    __device__ static half_pair on_diagonal(half_pair mine, int diagonal)
    {
        return __shfl_sync(~0u, mine,
                           first_lane + 8 * diagonal + 2 * lane_column() - lane_row());
    }

    struct {
        half_pair left[4], right[4];
    } d_high, d_low;
    half_pair d_slopes[3] = {};
};

/// A gain at the grid points on both sides of a warp's samples.
struct gain_ends {
    cf32 from, to;
};

/// A step's delayed samples, as the left-hand sides of a gain_matrix's two products.
struct delayed_step {
    half_pair slices[4], high_and_timed[4];

    __device__ delayed_step(int step, const cf32 (&delayed)[2])
    {
        constexpr float unit = 2.0f / tile_alignment;
#pragma unroll
        for (int half = 0; half < 2; half++) {
            const sliced value(delayed[half]);
            const __half2 time =
                __hadd2(__float2half2_rn(unit * lane_row()),
                        __float2half2_rn(unit * (step_samples * step + 8 * half) - 1));
            slices[half] = high_and_timed[half] = value.high;
            slices[2 + half] = value.low;
            high_and_timed[2 + half] = bits_of(__hmul2(time, halves_of(value.high)));
        }
    }
};

/// The gains from four columns to four others, along a warp's samples: their values in the
/// middle, in two slices, and their rise from there to the end, in one.
class gain_matrix
{
public:
    /// Lane 4 g + c brings the gain from column c to column g / 2.
    /// \param middle, half_length of the warp's samples, as shares of the way between the ends
    /// \param factor of all results
    __device__ gain_matrix(gain_ends ends, float middle, float half_length, float factor)
    {
        const half_scale<4> scale(
            warp_max(max(magnitude_bits(ends.from), magnitude_bits(ends.to))));
        const auto on_my_rail = [&](cf32 gain) {
            return scale.up *
                   (lane_row() % 2 ? cf32{gain.im, gain.re} : cf32{gain.re, -gain.im});
        };
        const cf32 from = on_my_rail(ends.from), rise = on_my_rail(ends.to) - from;
        const sliced value(from + middle * rise);
        d_high = value.high;
        d_high_again = kept_copy(value.high);
        d_low = value.low;
        d_rise = to_halves(half_length * rise);
        d_factor = factor * scale.down;
    }

    /// Sums are kept in float, or the tensor cores' rounding would add up.
    __device__ void apply(const delayed_step& delayed, cf32 (&sums)[2]) const
    {
        cf32 part[2] = {};
        add_product(part, delayed.high_and_timed, d_low, d_rise);
        add_product(part, delayed.slices, d_high, d_high_again);
        sums[0] = sums[0] + d_factor * part[0];
        sums[1] = sums[1] + d_factor * part[1];
    }

private:
    half_pair d_high, d_high_again, d_low, d_rise;
    float d_factor;
};

} // namespace gr::cudsp::dsp::channel_gpu
