// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/interruption.h"
#include "core/parallel_for.h"
#include "dsp/channel/engine/batch/response_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/channel/engine/cpu/response_cpu.cc"
#include <hwy/foreach_target.h>

#include "dsp/channel/noise/gaussian-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gr::cudsp::dsp::HWY_NAMESPACE
{
namespace
{

/// The phasors of some paths at some frequencies, which stay in the first cache.
struct phasor_tile {
    static constexpr int most_paths = 32, most_columns = response_call::cpu_columns;
    static constexpr int unroll = 4, step = unroll * lanes; // eight sums hide a multiply-add

    int paths, columns;
    HWY_ALIGN float re[most_paths][most_columns];
    HWY_ALIGN float im[most_paths][most_columns];

    void fill(const double* delays, const double* frequencies)
    {
        constexpr hn::CappedTag<double, 8> doubles;
        constexpr hn::Rebind<float, decltype(doubles)> halves;
        HWY_ALIGN double padded[most_columns] = {};
        std::copy_n(frequencies, columns, padded);
        for (int p = 0; p < paths; p++) {
            for (int at = 0; at < round_up(columns, step); at += hn::MaxLanes(doubles)) {
                const auto turns =
                    hn::Load(doubles, padded + at) * hn::Set(doubles, -delays[p]);
                hn::Store(hn::DemoteTo(halves, turns - hn::Round(turns)), halves, re[p] + at);
            }
            for (int at = 0; at < round_up(columns, step); at += lanes) {
                const complex_vector turned = phasor(hn::Load(floats, re[p] + at));
                hn::Store(turned.re, floats, re[p] + at);
                hn::Store(turned.im, floats, im[p] + at);
            }
        }
    }

    /// `sums` has room for most_columns.
    void sum_row(const cf32* gains, std::size_t stride, cf32* sums) const
    {
        for (int at = 0; at < columns; at += step) {
            complex_vector part[unroll];
            std::fill_n(part, unroll, broadcast({}));
            for (int p = 0; p < paths; p++) {
                const complex_vector gain = broadcast(gains[p * stride]);
                for (int u = 0; u < unroll; u++)
                    part[u] = multiply_add(gain,
                                           {hn::Load(floats, re[p] + at + u * lanes),
                                            hn::Load(floats, im[p] + at + u * lanes)},
                                           part[u]);
            }
            for (int u = 0; u < unroll; u++)
                hn::StoreInterleaved2(part[u].re, part[u].im, floats, &sums[at + u * lanes].re);
        }
    }
};

/// The frequencies of one tile, from `column` on.
void transform_set(const response_call& call, std::size_t set, int column, cf32* output)
{
    phasor_tile tile;
    cf32 sums[phasor_tile::most_columns];
    tile.columns = std::min(phasor_tile::most_columns, call.frequency_count - column);
    for (int path = 0; path < call.paths; path += tile.paths) {
        tile.paths = std::min(phasor_tile::most_paths, call.paths - path);
        interruption_point(std::size_t(call.rows) * tile.paths * tile.columns);
        const std::size_t first = set * call.paths + path;
        tile.fill(call.delays + first, call.frequencies + column);
        const bool is_direct = path == 0 && tile.columns == phasor_tile::most_columns;
        for (int row = 0; row < call.rows; row++) {
            cf32* const to = output + std::size_t(row) * call.frequency_count + column;
            tile.sum_row(call.gains + first * call.rows + row, call.rows,
                         is_direct ? to : sums);
            for (int i = 0; i < tile.columns && !is_direct; i++)
                to[i] = path ? to[i] + sums[i] : sums[i];
        }
    }
}

} // namespace
} // namespace gr::cudsp::dsp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gr::cudsp::dsp
{

HWY_EXPORT(transform_set);

void transform_paths_cpu(const response_call& call, const queue&)
{
    const std::size_t per_set = std::size_t(call.rows) * call.frequency_count,
                      sets = std::size_t(call.streams) * call.sets,
                      tiles = ceil_div(call.frequency_count, response_call::cpu_columns);
    const double work = 4.0 * call.paths * double(sets * per_set);
    parallel_for(sets * tiles, threads_for_work(work, call.threads), [&](std::size_t job) {
        const std::size_t set = job / tiles;
        HWY_DYNAMIC_DISPATCH(transform_set)
        (call, set, int(job % tiles) * response_call::cpu_columns,
         call.output + set / call.sets * call.output_pitch + set % call.sets * per_set);
    });
}

} // namespace gr::cudsp::dsp
#endif
