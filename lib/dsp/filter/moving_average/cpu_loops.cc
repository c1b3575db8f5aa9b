// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/moving_average/cpu_loops.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/filter/moving_average/cpu_loops.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>

HWY_BEFORE_NAMESPACE();
namespace gr::cudsp::dsp::HWY_NAMESPACE
{

namespace hn = hwy::HWY_NAMESPACE;
using quad_tag = hn::FixedTag<float, 4>;

/// Rows of `Width` floats, summed along the vectors. Shuffles are cheap only within four
/// floats, so each four of a vector belong to a segment of their own, `next` floats apart.
template <int Width, int Segment>
struct narrow {
    using tag = hn::CappedTag<float, 8>;
    using vec = hn::Vec<tag>;
    static constexpr int together = hn::MaxLanes(tag()) / 4;
    static constexpr int floats = Segment * Width, quads = floats / 4;

    static HWY_INLINE vec load(const float* from, [[maybe_unused]] int next)
    {
        if constexpr (together == 1)
            return hn::LoadU(tag(), from);
        else
            return hn::Combine(tag(), hn::LoadU(hn::Half<tag>(), from + next),
                               hn::LoadU(hn::Half<tag>(), from));
    }

    static HWY_INLINE void store(vec v, float* to, [[maybe_unused]] int next)
    {
        if constexpr (together == 1) {
            hn::StoreU(v, tag(), to);
        } else {
            hn::StoreU(hn::LowerHalf(v), hn::Half<tag>(), to);
            hn::StoreU(hn::UpperHalf(hn::Half<tag>(), v), hn::Half<tag>(), to + next);
        }
    }

    static HWY_INLINE vec prefixes(vec v)
    {
        if constexpr (Width == 1)
            v = hn::Add(v, hn::ShiftLeftLanes<1>(tag(), v));
        return hn::Add(v, hn::ShiftLeftLanes<2>(tag(), v));
    }

    static HWY_INLINE vec suffixes(vec v)
    {
        if constexpr (Width == 1)
            v = hn::Add(v, hn::ShiftRightLanes<1>(tag(), v));
        return hn::Add(v, hn::ShiftRightLanes<2>(tag(), v));
    }

    /// Fills each four floats with their first or last row.
    template <bool Last>
    static HWY_INLINE vec repeat(vec v)
    {
        using row = std::conditional_t<Width == 1, float, double>;
        const auto rows = hn::BitCast(hn::Repartition<row, tag>(), v);
        return hn::BitCast(tag(), hn::Broadcast<(Last ? 4 / Width - 1 : 0)>(rows));
    }

    static void sum_segments(const window_tile tile)
    {
        for (int j = 0; j < tile.segments; j += together) {
            const int next = j + 1 < tile.segments ? 1 : 0;
            const float* own = tile.own.first + j * floats;
            vec sum = load(own, next * floats);
            for (int k = 1; k < quads; k++)
                sum = hn::Add(sum, load(own + 4 * k, next * floats));
            float sums[4 * together];
            hn::StoreU(suffixes(sum), tag(), sums);
            for (int t = 0; t < together; t++)
                hwy::CopyBytes<Width * sizeof(float)>(sums + 4 * t, tile.output[j + t * next]);
        }
    }

    static void sum_windows(const window_tile tile)
    {
        // The lagged rows past the first segment's worth are in every window of the segment.
        // They are the end of the last segment's worth.
        const int common_floats = (tile.lagged_rows - Segment) * Width;
        alignas(16) constexpr float places[] = {0, 1, 2, 3};
        const vec place = hn::LoadDup128(tag(), places);
        hn::Mask<tag> is_common[quads];
        for (int k = 0; k < quads; k++)
            is_common[k] = hn::Ge(place, hn::Set(tag(), float(floats - common_floats - 4 * k)));
        const vec scale = hn::Set(tag(), tile.scale);

        for (int j = 0; j < tile.segments; j += together) {
            const int next = j + 1 < tile.segments ? floats : 0;
            const float* lagged = tile.lagged.first + j * floats;
            vec sum = hn::Zero(tag());
            if (tile.gaps.first)
                sum = load_gaps(tile.gaps.first + j * Width, next / Segment);
            for (int k = 0; k < quads; k++)
                sum =
                    hn::Add(sum, hn::IfThenElseZero(
                                     is_common[k], load(lagged + common_floats + 4 * k, next)));

            vec before[quads];
            sum = suffixes(sum);
            for (int k = quads - 1; k >= 0; k--)
                sum = before[k] =
                    hn::Add(suffixes(load(lagged + 4 * k, next)), repeat<false>(sum));
            sum = hn::Zero(tag());
            for (int k = 0; k < quads; k++) {
                const int at = j * floats + 4 * k;
                sum = hn::Add(prefixes(load(tile.own.first + at, next)), repeat<true>(sum));
                store(hn::Mul(hn::Add(before[k], sum), scale), tile.output.first + at, next);
            }
        }
    }

    /// One row at the start of each four floats, then zeros.
    static HWY_INLINE vec load_gaps(const float* from, [[maybe_unused]] int next)
    {
        const auto row = [](const float* gap) HWY_ATTR {
            hn::Vec<quad_tag> v = hn::Zero(quad_tag());
            for (int c = 0; c < Width; c++)
                v = hn::InsertLane(v, c, gap[c]);
            return v;
        };
        if constexpr (together == 1)
            return row(from);
        else
            return hn::Combine(tag(), row(from + next), row(from));
    }
};

/// Four vectors of one row, whose sums hide each other's latency. At the end of a row they
/// overlap, so that none sticks out.
template <class Tag>
class strip
{
public:
    static constexpr int vectors = 4, lanes = hn::MaxLanes(Tag()), width = vectors * lanes;

    struct sums {
        hn::Vec<Tag> at[vectors];
    };

    HWY_INLINE strip(int column, int row_width)
    {
        for (int v = 0; v < vectors; v++)
            d_columns[v] = std::min(column + v * lanes, row_width - lanes);
    }

    static HWY_INLINE sums zeros()
    {
        const auto zero = hn::Zero(Tag());
        return {{zero, zero, zero, zero}};
    }

    HWY_INLINE void add(const float* row, sums& to) const
    {
        for (int v = 0; v < vectors; v++)
            to.at[v] = hn::Add(to.at[v], hn::LoadU(Tag(), row + d_columns[v]));
    }

    HWY_INLINE void store(const sums& a, const sums& b, float scale, float* row) const
    {
        for (int v = 0; v < vectors; v++)
            hn::StoreU(hn::Mul(hn::Add(a.at[v], b.at[v]), hn::Set(Tag(), scale)), Tag(),
                       row + d_columns[v]);
    }

private:
    int d_columns[vectors];
};

/// Wider rows, summed down their columns.
template <class Tag>
struct wide {
    using columns = strip<Tag>;

    static void sum_segments(const window_tile tile)
    {
        for (int c = 0; c < tile.width; c += columns::width) {
            const columns these(c, tile.width);
            for (int j = 0; j < tile.segments; j++) {
                auto sum = columns::zeros();
                for (int i = 0; i < tile.segment; i++)
                    these.add(tile.own[j * tile.segment + i], sum);
                these.store(sum, columns::zeros(), 1, tile.output[j]);
            }
        }
    }

    static void sum_windows(const window_tile& tile)
    {
        if (tile.lagged_list)
            sum_windows_of(tile, tile.lagged_list);
        else
            sum_windows_of(tile, tile.lagged);
    }

    template <class Rows>
    static void sum_windows_of(const window_tile tile, const Rows lagged)
    {
        for (int c = 0; c < tile.width; c += columns::width) {
            const columns these(c, tile.width);
            for (int j = 0, start = 0; j < tile.segments; j++, start += tile.segment) {
                auto sum = columns::zeros();
                if (tile.gaps.first)
                    these.add(tile.gaps[j], sum);
                for (int i = tile.lagged_rows - 1; i >= tile.segment - 1; i--)
                    these.add(lagged[start + i], sum);
                typename columns::sums before[column_segment];
                before[tile.segment - 1] = sum;
                for (int i = tile.segment - 2; i >= 0; i--) {
                    these.add(lagged[start + i], sum);
                    before[i] = sum;
                }
                sum = columns::zeros();
                for (int i = 0; i < tile.end_output; i++) {
                    these.add(tile.own[start + i], sum);
                    if (i >= tile.first_output)
                        these.store(before[i], sum, tile.scale,
                                    tile.output[start + i - tile.first_output]);
                }
            }
        }
    }
};

template <class Visit>
void with_loops_for(const window_tile& tile, Visit visit)
{
    if (tile.narrow && tile.segment == 16)
        return tile.width == 1 ? visit(narrow<1, 16>()) : visit(narrow<2, 16>());
    if (tile.narrow && tile.segment == 8)
        return tile.width == 1 ? visit(narrow<1, 8>()) : visit(narrow<2, 8>());
    if (tile.width < 4)
        return visit(wide<hn::CappedTag<float, 1>>());
    if (tile.width <= 16)
        return visit(wide<quad_tag>());
    visit(wide<hn::CappedTag<float, 16>>());
}

void sum_segments(const window_tile& tile)
{
    with_loops_for(tile, [&](auto loops) { loops.sum_segments(tile); });
}

void sum_windows(const window_tile& tile)
{
    with_loops_for(tile, [&](auto loops) { loops.sum_windows(tile); });
}

void multiply_samples(float* samples, int floats, float re, float im)
{
    const auto multiply = [=](auto d, float* at) HWY_ATTR {
        const auto x = hn::LoadU(d, at);
        const auto across = hn::OddEven(hn::Set(d, im), hn::Set(d, -im));
        hn::StoreU(hn::MulAdd(hn::Shuffle2301(x), across, hn::Mul(x, hn::Set(d, re))), d, at);
    };
    const hn::CappedTag<float, 8> wide;
    constexpr int lanes = hn::MaxLanes(wide);
    int i = 0;
    for (; i + lanes <= floats; i += lanes)
        multiply(wide, samples + i);
    for (; i < floats; i += 2)
        multiply(hn::FixedTag<float, 2>(), samples + i);
}

} // namespace gr::cudsp::dsp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gr::cudsp::dsp
{

HWY_EXPORT(sum_segments);
HWY_EXPORT(sum_windows);
HWY_EXPORT(multiply_samples);

void sum_tile_segments(const window_tile& tile) { HWY_DYNAMIC_DISPATCH(sum_segments)(tile); }
void sum_tile_windows(const window_tile& tile) { HWY_DYNAMIC_DISPATCH(sum_windows)(tile); }

void multiply_samples(float* samples, int floats, float re, float im)
{
    HWY_DYNAMIC_DISPATCH(multiply_samples)(samples, floats, re, im);
}

} // namespace gr::cudsp::dsp
#endif
