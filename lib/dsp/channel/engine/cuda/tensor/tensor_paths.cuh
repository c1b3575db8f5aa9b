// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/engine/cuda/tensor/path_matrices.cuh"
#include "dsp/channel/engine/cuda/tensor/sliced_window.cuh"
#include "dsp/channel/engine/trajectory_math.h"

namespace gr::cudsp::dsp::channel_gpu
{

__device__ inline cf32 read_only(const cf32* from)
{
    const float2 value = __ldg(reinterpret_cast<const float2*>(from));
    return {value.x, value.y};
}

/// A bit for each of a block's samples that a NaN or an infinity reaches. In a matrix those
/// would reach further, so they are taken out of the input and put back in the output.
struct invalid_samples {
    std::uint32_t words[columns][tile_samples / 32];

    __device__ void mark(int tile, int first, int count)
    {
        for (int at = max(first, 0); at < min(first + count, tile_samples); at = (at | 31) + 1)
            atomicOr(&words[tile][at / 32], ((1u << (first + count - at)) - 1) << at % 32);
    }
};

/**
 * The multipath sum on tensor cores: first each path's delay filter, then its gains.
 *
 * The filter's product leaves its result just where the gains' product wants it, in registers.
 * Each delayed path goes through `Mixes` gain matrices, which have receive antennas of their
 * own. If `Moves`, the layout has one tile.
 */
template <int Mixes, bool Moves, int Together>
struct tensor_paths {
    const channel_call& call;
    const antenna_group& group;
    column_layout layout;
    tile place; ///< the first
    sliced_window& window;
    invalid_samples& invalid;
    cf32 sums[Mixes][steps][2] = {}; ///< of the lane's column, in rows g and g + 8 of each step

    __device__ static bool moves(const link_entry& link)
    {
        return Moves && link.trajectory.times;
    }

    __device__ std::uint64_t middle_sample(int tile) const
    {
        return place.first_sample + tile * tile_samples + my_warp() * tile_alignment +
               tile_alignment / 2;
    }

    /// The grid point at or before the call's sample that is nearest to this one.
    __device__ int point_of(const link_entry& link, std::uint64_t sample) const
    {
        return moving_grid{link, call.gains_first}.point_of(call.samples.nearest(sample));
    }

    /// The next window of a link that moves. Its `newest` is negative if there is none.
    __device__ lag_range moving_lags_after(const link_entry& link, int done) const
    {
        const int first = point_of(link, place.first_sample),
                  points = point_of(link, place.first_sample + tile_samples - 1) + 2 - first;
        const std::int64_t* const lags = link.trajectory.lags + first * link.path_count;
        unsigned newest = UINT_MAX, oldest = 0;
        for (int i = lane(); i < points * link.path_count; i += 32) {
            if (const int lag = int(lags[i] >> 32); lag > done) {
                newest = min(newest, unsigned(lag));
                oldest = max(oldest, unsigned(lag));
            }
        }
        newest = warp_min(newest);
        return {int(newest), int(min(warp_max(oldest), newest + lag_range::widest))};
    }

    __device__ static void take_out_invalid(sliced_window& window, invalid_samples& invalid,
                                            moving_grid grid, sample_range samples,
                                            std::uint64_t first_sample, column_layout layout,
                                            lag_range lags)
    {
        for (int row = rank_in_block(); row < lags.rows(); row += tensor_threads) {
            for (int column = 0; column < columns; column++) {
                if (magnitude_bits(window.fetched(row, column)) < infinite_bits)
                    continue;
                window.fetched(row, column) = {};
                for (int p = 0; p < grid.link.path_count; p++) {
                    const bool is_whole = !moves(grid.link) && grid.link.paths[p].is_whole;
                    const int lag =
                        moves(grid.link)
                            ? int(grid.lag(samples.nearest(first_sample + tile_samples / 2),
                                           p) >>
                                  32)
                            : grid.link.paths[p].lag;
                    const int first = row + lag - lags.oldest - (delay_filter_taps - 1);
                    if (lag >= 0)
                        invalid.mark(layout.tile_of(column),
                                     first + (is_whole ? delay_filter_latency : 0),
                                     is_whole ? 1 : delay_filter_taps);
                }
            }
        }
    }

    /// Each warp brings one column's gains to the cache, at one of the two ends of its tile.
    __device__ void prefetch_gains(const link_entry& link, int t) const
    {
        const int column = my_warp() / 2, my_t = t + layout.antenna_of(column);
        const int point =
            point_of(link, place.first_sample + layout.tile_of(column) * tile_samples) +
            my_warp() % 2;
        if (my_t < link.num_tx && lane() < link.path_count)
            asm volatile("prefetch.global.L1 [%0];" ::"l"(
                link.gains + point * link.gains_per_point() +
                (my_t * link.path_count + lane()) * link.num_rx + group.first_antenna));
    }

    /// Returns what undoes the window's scale.
    __device__ float load_window(const link_entry& link, int t, lag_range lags)
    {
        __syncthreads();
        prefetch_gains(link, t);
        window.fetch(call, link, t, layout, place.first, lags);
        std::uint32_t peak = window.peak(lags.rows());
        if (peak >= infinite_bits) {
            take_out_invalid(window, invalid, {link, call.gains_first}, call.samples,
                             place.first_sample, layout, lags);
            __syncthreads();
            peak = window.peak(lags.rows());
        }
        const sliced_window::scale scale(peak);
        window.slice(lags.rows(), scale.up);
        __syncthreads();
        return scale.down;
    }

    /// What a lane reads of a path.
    struct path_share {
        int row;
        float tap, next_tap, between, speed; ///< a moving tap lies between two of a table
        gain_ends gains[Mixes];
    };

    __device__ void add_path(const path_share& path, float middle, float half_length,
                             float factor)
    {
        const float rise = path.next_tap - path.tap;
        filter_matrix filter(Moves ? path.tap + path.between * rise : path.tap);
        if (Moves)
            filter.set_slope(path.speed * rise);
        const gain_matrix first_gains(path.gains[0], middle, half_length, factor),
            last_gains(path.gains[Mixes - 1], middle, half_length, factor);

        const int row = path.row + my_warp() * tile_alignment + lane() % step_samples;
        const uint4* const slices = (lane() < step_samples ? window.high : window.low) + row;
        window_blocks blocks[steps + 1];
        const auto load = [&](int step) {
            load_blocks(blocks[step].slices, slices + step_samples * step);
            load_blocks(blocks[step].later, slices + step_samples * step + 1);
        };
        load(0);
#pragma unroll
        for (int first = 0; first < steps; first += Together) {
#pragma unroll
            for (int i = 1; i <= Together; i++)
                load(first + i);
            cf32 filtered[Together][2] = {};
            filter.apply<Moves>(first, blocks + first, filtered);
#pragma unroll
            for (int i = 0; i < Together; i++) {
                const delayed_step delayed(first + i, filtered[i]);
                first_gains.apply(delayed, sums[0][first + i]);
                if (Mixes > 1)
                    last_gains.apply(delayed, sums[Mixes - 1][first + i]);
            }
        }
    }

    /// Adds those of a link's paths that the window serves, from transmit antenna `t` on.
    __device__ void add_paths(const link_entry& link, int t, lag_range lags, float factor)
    {
        const int paths = link.path_count, rx = link.num_rx, stride = link.gains_per_point();
        const int from = lane_column(), to = lane_row() / 2;
        const std::uint64_t sample = middle_sample(layout.tile_of(from));
        const int point = point_of(link, sample);
        const int my_t = t + layout.antenna_of(from),
                  my_r = group.first_antenna + layout.antenna_of(to);
        const bool has_gain = layout.tile_of(from) == layout.tile_of(to) && my_t < link.num_tx;
        const cf32* const gains = link.gains + point * stride + my_t * paths * rx + my_r;
        const int along = int(sample & ((1 << link.grid_shift) - 1));
        const float middle = along * link.grid_step,
                    half_length = tile_alignment / 2 * link.grid_step;
        const unsigned my_tap = filter_matrix::my_tap();
        const path_entry* const entries = link.paths;
        const bool is_moving = moves(link);
        const filter_row* const table = link.trajectory.filters;

#pragma unroll 1
        for (int first = 0; first < paths; first += 32) {
            // Each lane finds the lag of one path.
            const int mine = first + lane();
            int lag = -1;
            std::uint32_t fraction = 0;
            float speed = 0;
            if (mine < paths && is_moving) {
                const moving_grid grid{link, call.gains_first};
                const std::int64_t now = grid.lag(sample, mine);
                lag = int(now >> 32);
                fraction = std::uint32_t(now);
                speed = grid.lag_rise(sample, mine) * link.grid_step;
            } else if (mine < paths) {
                lag = entries[mine].lag;
            }

            const auto read = [&](int owner) {
                path_share path{lags.oldest - __shfl_sync(~0u, lag, owner)};
                if (is_moving) {
                    constexpr int rest = 32 - trajectory_entry::filter_bits;
                    const std::uint32_t bits = __shfl_sync(~0u, fraction, owner);
                    path.between = float(bits & ((1 << rest) - 1)) / (1 << rest);
                    path.speed = __shfl_sync(~0u, speed, owner) / (1 << rest);
                    if (my_tap < delay_filter_taps) {
                        path.tap = __ldg(&table[bits >> rest].taps[my_tap]);
                        path.next_tap = __ldg(&table[(bits >> rest) + 1].taps[my_tap]);
                    }
                } else if (my_tap < delay_filter_taps) {
                    path.tap = __ldg(&entries[first + owner].filter[my_tap]);
                }
#pragma unroll
                for (int mix = 0; mix < Mixes; mix++) {
                    const int further = mix * layout.antennas();
                    const cf32* const gain = gains + (first + owner) * rx + further;
                    if (has_gain && my_r + further < rx)
                        path.gains[mix] = {read_only(gain), read_only(gain + stride)};
                }
                return path;
            };
            unsigned left = __ballot_sync(~0u, lags.newest <= lag && lag <= lags.oldest);
#pragma unroll 1
            for (; left; left &= left - 1)
                add_path(read(__ffs(left) - 1), middle, half_length, factor);
        }
    }

    __device__ void add_link(const link_entry& link)
    {
        for (int end = 0, done = -1; end < link.path_count;) {
            lag_range lags;
            if (moves(link)) {
                lags = moving_lags_after(link, done);
                if (lags.newest < 0)
                    return;
                done = lags.oldest;
            } else {
                lags.newest = link.paths[end].lag;
                end = link.paths[end].segment_end;
                lags.oldest = link.paths[end - 1].lag;
            }
            for (int t = 0; t < link.num_tx; t += layout.antennas()) {
                const float factor = load_window(link, t, lags);
                if (place.first + my_warp() * tile_alignment < call.samples.count)
                    add_paths(link, t, lags, factor * call.settings[link.number].gain);
            }
        }
    }
};

} // namespace gr::cudsp::dsp::channel_gpu
