// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/interruption.h"
#include "dsp/channel/engine/cpu/tile.h"
#include "dsp/channel/engine/trajectory_math.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/channel/engine/cpu/multipath_cpu.cc"
#include <hwy/foreach_target.h>

#include "dsp/channel/noise/gaussian-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gr::cudsp::dsp::HWY_NAMESPACE
{
namespace
{

constexpr int unroll = 4; // vectors in flight: eight sums hide the latency of a multiply-add
constexpr int width = lanes;
using window_buffer = planar<cpu_tile::samples + segment_span>;

/// window[i] = gain * x[tile.first + i - oldest_lag], for a tile and `span` samples more.
template <class T>
void load_window_of(const channel_call& call, const cpu_tile& tile, int port,
                    link_settings link, int oldest_lag, int span, window_buffer& window)
{
    T scratch[cpu_tile::samples + segment_span];
    const int count = tile.end + span, first = tile.first - oldest_lag;
    const T* x = call.input<T>(port).contiguous(first, count, scratch);
    const int silent = std::clamp(call.first_heard(link) - first, 0, count);
    std::fill_n(window.re, silent, 0.0f);
    std::fill_n(window.im, silent, 0.0f);
    for (int i = silent; i < count; i++) {
        window.re[i] = link.gain * to_cf32(x[i]).re;
        window.im[i] = link.gain * to_cf32(x[i]).im;
    }
    // Whatever the stack held might be denormal, and slow.
    for (int i = count; i < round_up(tile.end, cpu_tile::unrolled) + span; i++)
        window.re[i] = window.im[i] = 0;
}

struct tile_multipath {
    const channel_call& call;
    const antenna_group& group;
    const cpu_tile& tile;
    planar_tile* sums;
    window_buffer& window;

    void load_window(const link_entry& link, int t, int oldest_lag, int span)
    {
        const auto loader = call.sc16_input ? load_window_of<sc16> : load_window_of<cf32>;
        loader(call, tile, link.first_input + t, call.settings[link.number], oldest_lag, span,
               window);
    }

    /// Each segment is summed apart and then added, which keeps long filters accurate.
    void add_taps(const link_entry& link, int t, int first_tap, int count)
    {
        interruption_point(std::size_t(count) * group.antenna_count * tile.end);
        load_window(link, t, link.first_lag + first_tap + count - 1, count - 1);
        const int tap_count = call.settings[link.number].tap_count;
        for (int r = 0; r < group.antenna_count; r++) {
            const cf32* taps =
                link.taps + (t * link.num_rx + group.first_antenna + r) * tap_count + first_tap;
            for (int at = 0; at < tile.end; at += unroll * width) {
                complex_vector part[unroll];
                std::fill_n(part, unroll, broadcast({}));
                for (int k = 0; k < count; k++) {
                    const complex_vector tap = broadcast(taps[k]);
                    for (int u = 0; u < unroll; u++)
                        part[u] = multiply_add(
                            tap, load(window, at + u * width + count - 1 - k), part[u]);
                }
                for (int u = 0; u < unroll; u++)
                    store(load(sums[r], at + u * width) + part[u], sums[r], at + u * width);
            }
        }
    }

    /// `offset` is where the last tap of the path's filter reads the window.
    void delay(const path_entry& path, int offset, planar_tile& delayed, int first,
               int end) const
    {
        const int first_tap = path.is_whole ? delay_filter_latency : 0;
        const int end_tap = path.is_whole ? first_tap + 1 : delay_filter_taps;
        for (int at = first; at < end; at += unroll * width) {
            complex_vector part[unroll];
            std::fill_n(part, unroll, broadcast({}));
            for (int k = first_tap; k < end_tap; k++) {
                const auto tap = hn::Set(floats, path.filter[k]);
                for (int u = 0; u < unroll; u++) {
                    const complex_vector x =
                        load(window, at + u * width + offset + delay_filter_taps - 1 - k);
                    part[u] = {hn::MulAdd(tap, x.re, part[u].re),
                               hn::MulAdd(tap, x.im, part[u].im)};
                }
            }
            for (int u = 0; u < unroll; u++)
                store(part[u], delayed, at + u * width);
        }
    }

    /// For a grid so fine that a vector spans several of its points.
    void add_with_fast_gain(const link_entry& link, int flat, const planar_tile& delayed,
                            planar_tile& sum) const
    {
        for (int i = tile.begin; i < tile.end; i++) {
            const cf32 gain = gain_at(link, call.gains_first, tile.first_sample + i, flat);
            const cf32 value =
                dsp::multiply_add(gain, {delayed.re[i], delayed.im[i]}, {sum.re[i], sum.im[i]});
            sum.re[i] = value.re;
            sum.im[i] = value.im;
        }
    }

    void add_with_gain(const link_entry& link, int flat, const planar_tile& delayed,
                       planar_tile& sum) const
    {
        const int shift = link.grid_shift, spacing = 1 << shift,
                  stride = link.gains_per_point();
        if (spacing < cpu_tile::alignment)
            return add_with_fast_gain(link, flat, delayed, sum);

        const auto step = hn::Set(floats, link.grid_step);
        const cf32* point =
            link.gains + flat +
            ((tile.first_sample >> shift) - (call.gains_first >> shift)) * stride;
        int along = tile.first_sample & (spacing - 1);
        for (int at = 0; at < tile.end; point += stride, along = 0) {
            const complex_vector from = broadcast(point[0]), to = broadcast(point[stride]);
            const complex_vector rise{to.re - from.re, to.im - from.im};
            auto share = hn::Iota(floats, along) * step;
            for (const int end = std::min(tile.end, at + spacing - along); at < end;
                 at += width) {
                const complex_vector gain{hn::MulAdd(share, rise.re, from.re),
                                          hn::MulAdd(share, rise.im, from.im)};
                store(multiply_add(gain, load(delayed, at), load(sum, at)), sum, at);
                share = hn::MulAdd(step, hn::Set(floats, width), share);
            }
        }
    }

    void add_delayed(const link_entry& link, int t, int p, const planar_tile& delayed) const
    {
        const int flat = (t * link.path_count + p) * link.num_rx + group.first_antenna;
        for (int r = 0; r < group.antenna_count; r++)
            add_with_gain(link, flat + r, delayed, sums[r]);
    }

    void add_paths(const link_entry& link, int t, int first_path, int end_path)
    {
        interruption_point(std::size_t(end_path - first_path) * delay_filter_taps * tile.end);
        const int last_lag = link.paths[end_path - 1].lag;
        load_window(link, t, last_lag + delay_filter_taps - 1,
                    last_lag - link.paths[first_path].lag + delay_filter_taps - 1);
        planar_tile delayed;
        for (int p = first_path; p < end_path; p++) {
            delay(link.paths[p], last_lag - link.paths[p].lag, delayed, 0, tile.end);
            add_delayed(link, t, p, delayed);
        }
    }

    /// The samples of one hold, and those after it in the same vector.
    void delay_hold(const path_entry& path, int offset, int first, int hold,
                    planar_tile& delayed) const
    {
        constexpr hn::CappedTag<float, trajectory_entry::longest_hold> few;
        constexpr int few_lanes = hn::MaxLanes(few);
        for (int at = round_down(first, few_lanes); at < first + hold; at += few_lanes) {
            const auto earlier = hn::FirstN(few, std::max(first - at, 0));
            const auto filter = [&](const float* from, float* to) {
                auto sum = hn::Zero(few);
                for (int k = 0; k < delay_filter_taps; k++)
                    sum = hn::MulAdd(hn::Set(few, path.filter[k]),
                                     hn::LoadU(few, from + delay_filter_taps - 1 - k), sum);
                hn::Store(hn::IfThenElse(earlier, hn::Load(few, to), sum), few, to);
            };
            filter(window.re + at + offset, delayed.re + at);
            filter(window.im + at + offset, delayed.im + at);
        }
    }

    /// Returns false if the path's slot is empty throughout.
    bool delay_moving(const link_entry& link, int t, int p, lag_window& loaded,
                      planar_tile& delayed)
    {
        const moving_grid grid{link, call.gains_first};
        const int hold = link.trajectory.hold, cell = std::max(hold, 1 << link.grid_shift);
        bool is_heard = false;
        for (int at = round_down(tile.begin, hold), count = 0; at < tile.end; at += count) {
            const std::int64_t lag = grid.held_lag(tile.first_sample + at, p);
            const int rest_of_cell = cell - int((tile.first_sample + at) & (cell - 1));
            if (lag < 0) {
                count = std::min(rest_of_cell, cpu_tile::samples - at);
                std::fill_n(delayed.re + at, count, 0.0f);
                std::fill_n(delayed.im + at, count, 0.0f);
                continue;
            }
            const path_entry path = path_at(link.trajectory, lag);
            if (!loaded.holds(path.lag)) {
                loaded = lag_window::around(path.lag, link.trajectory);
                load_window(link, t, loaded.oldest_read(), loaded.span());
            }
            // A route holds its lags for a whole cell, which the faster loop can then take.
            const int whole =
                round_down(std::min(rest_of_cell, cpu_tile::samples - at), unroll * width);
            const bool is_long =
                link.trajectory.route && whole && at % cpu_tile::alignment == 0;
            count = is_long ? whole : hold;
            if (is_long)
                delay(path, loaded.oldest - path.lag, delayed, at,
                      std::min(at + count, tile.end));
            else
                delay_hold(path, loaded.oldest - path.lag, at, hold, delayed);
            is_heard = true;
        }
        return is_heard;
    }

    planar_tile motion_turns(const link_entry& link) const
    {
        const moving_grid grid{link, call.gains_first};
        HWY_ALIGN std::uint32_t phases[cpu_tile::samples] = {};
        planar_tile turns{};
        for (int i = tile.begin; i < tile.end; i++) {
            const moving_grid::turn turn = grid.turn_at(tile.first_sample + i);
            phases[i] = turn.phase;
            turns.re[i] = turn.amplitude;
        }
        for (int at = 0; at < tile.end; at += width) {
            const auto amplitude = hn::Load(floats, turns.re + at);
            store(amplitude * phasor(to_turns(hn::Load(words, phases + at))), turns, at);
        }
        return turns;
    }

    void add_moving_link(const link_entry& link)
    {
        const planar_tile turns = link.trajectory.motion ? motion_turns(link) : planar_tile{};
        planar_tile delayed{};
        for (int t = 0; t < link.num_tx; t++) {
            interruption_point(std::size_t(link.path_count) * delay_filter_taps * tile.end);
            lag_window loaded;
            for (int p = 0; p < link.path_count; p++) {
                if (!delay_moving(link, t, p, loaded, delayed))
                    continue;
                for (int at = 0; at < tile.end && link.trajectory.motion; at += width)
                    store(load(turns, at) * load(delayed, at), delayed, at);
                add_delayed(link, t, p, delayed);
            }
        }
    }

    void add_link(const link_entry& link)
    {
        if (has_still_paths(link))
            return;
        if (link.trajectory.times)
            return add_moving_link(link);
        if (link.kind == link_kind::wire) {
            for (int r = 0; r < group.antenna_count; r++) {
                load_window(link, group.first_antenna + r, 0, 0);
                std::copy_n(window.re, tile.end, sums[r].re);
                std::copy_n(window.im, tile.end, sums[r].im);
            }
            return;
        }
        const int tap_count = call.settings[link.number].tap_count;
        for (int t = 0; t < link.num_tx; t++) {
            for (int first = 0; first < tap_count; first += segment_taps)
                add_taps(link, t, first, std::min(segment_taps, tap_count - first));
            for (int first = 0; first < link.path_count; first = link.paths[first].segment_end)
                add_paths(link, t, first, link.paths[first].segment_end);
        }
    }
};

void add_multipath(const channel_call& call, const antenna_group& group, const cpu_tile& tile,
                   planar_tile* sums)
{
    window_buffer window;
    tile_multipath mine{call, group, tile, sums, window};
    for (int number = 0; number < group.link_count; number++)
        mine.add_link(call.links[group.first_link + number]);
}

} // namespace
} // namespace gr::cudsp::dsp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gr::cudsp::dsp
{

HWY_EXPORT(add_multipath);

void add_multipath_cpu(const channel_call& call, const antenna_group& group,
                       const cpu_tile& tile, planar_tile* sums)
{
    HWY_DYNAMIC_DISPATCH(add_multipath)(call, group, tile, sums);
}

} // namespace gr::cudsp::dsp
#endif
