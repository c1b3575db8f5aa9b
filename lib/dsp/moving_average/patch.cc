// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/moving_average/patch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/moving_average/patch.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gr::cudsp::dsp::HWY_NAMESPACE
{

namespace hn = hwy::HWY_NAMESPACE;
using quad_tag = hn::FixedTag<float, 4>;
using quad = hn::Vec<quad_tag>;

/// Sums along a vector of four floats that holds rows of `Width`.
template <int Width>
struct along_quad {
    static constexpr int per_segment = narrow_segment * Width / 4;

    static HWY_INLINE quad prefixes(quad v)
    {
        if constexpr (Width == 1)
            v = hn::Add(v, hn::ShiftLeftLanes<1>(quad_tag(), v));
        return hn::Add(v, hn::ShiftLeftLanes<2>(quad_tag(), v));
    }

    static HWY_INLINE quad suffixes(quad v)
    {
        if constexpr (Width == 1)
            v = hn::Add(v, hn::ShiftRightLanes<1>(quad_tag(), v));
        return hn::Add(v, hn::ShiftRightLanes<2>(quad_tag(), v));
    }

    static HWY_INLINE quad repeat_first(quad v)
    {
        return Width == 1 ? hn::Broadcast<0>(v) : hn::ConcatLowerLower(quad_tag(), v, v);
    }

    static HWY_INLINE quad repeat_last(quad v)
    {
        return Width == 1 ? hn::Broadcast<3>(v) : hn::ConcatUpperUpper(quad_tag(), v, v);
    }
};

template <int Width>
void sum_narrow_segments(const window_patch& patch)
{
    using along = along_quad<Width>;
    const quad_tag d;
    const float* own = patch.own.first;
    for (int j = 0; j < patch.segments; j++, own += narrow_segment * Width) {
        quad sum = hn::LoadU(d, own);
        for (int k = 1; k < along::per_segment; k++)
            sum = hn::Add(sum, hn::LoadU(d, own + 4 * k));
        alignas(16) float sums[4];
        hn::Store(along::suffixes(sum), d, sums);
        hwy::CopyBytes<Width * sizeof(float)>(sums, patch.output[j]);
    }
}

template <int Width>
void sum_narrow_windows(const window_patch& patch)
{
    using along = along_quad<Width>;
    const quad_tag d;
    const quad scale = hn::Set(d, patch.scale);
    // The lagged rows past the first segment's worth are in every window of the segment. They
    // are the end of the last segment's worth.
    const int common_floats = (patch.lagged_rows - narrow_segment) * Width;
    hn::Mask<quad_tag> is_common[along::per_segment];
    for (int k = 0; k < along::per_segment; k++)
        is_common[k] = hn::Ge(hn::Iota(d, float(4 * k)),
                              hn::Set(d, float(narrow_segment * Width - common_floats)));

    const float *own = patch.own.first, *lagged = patch.lagged.first, *gaps = patch.gaps.first;
    float* output = patch.output.first;
    for (int j = 0, segments = patch.segments; j < segments; j++) {
        const int start = j * narrow_segment * Width;
        quad common = hn::Zero(d);
        for (int c = 0; gaps && c < Width; c++)
            common = hn::InsertLane(common, c, gaps[j * Width + c]);
        for (int k = 0; k < along::per_segment; k++) {
            const quad v = hn::LoadU(d, lagged + start + common_floats + 4 * k);
            common = hn::Add(common, hn::IfThenElseZero(is_common[k], v));
        }

        quad before[along::per_segment];
        quad carried = along::suffixes(common);
        for (int k = along::per_segment - 1; k >= 0; k--)
            carried = before[k] = hn::Add(along::suffixes(hn::LoadU(d, lagged + start + 4 * k)),
                                          along::repeat_first(carried));
        carried = hn::Zero(d);
        for (int k = 0; k < along::per_segment; k++) {
            carried = hn::Add(along::prefixes(hn::LoadU(d, own + start + 4 * k)),
                              along::repeat_last(carried));
            hn::StoreU(hn::Mul(hn::Add(before[k], carried), scale), d, output + start + 4 * k);
        }
    }
}

/// Covers the columns from `column` on with as many vectors of `d` as fit; returns their end.
template <class Tag>
int sum_column_segments(Tag d, const window_patch patch, int column)
{
    const int lanes = hn::Lanes(d);
    const int end = column + (patch.width - column) / lanes * lanes;
    for (int j = 0; j < patch.segments && column < end; j++)
        for (int c = column; c < end; c += lanes) {
            auto sum = hn::Zero(d);
            for (int i = 0; i < patch.segment; i++)
                sum = hn::Add(sum, hn::LoadU(d, patch.own[j * patch.segment + i] + c));
            hn::StoreU(sum, d, patch.output[j] + c);
        }
    return end;
}

/// As sum_column_segments().
template <class Tag>
int sum_column_windows(Tag d, const window_patch patch, int column)
{
    const int lanes = hn::Lanes(d);
    const int end = column + (patch.width - column) / lanes * lanes;
    const auto scale = hn::Set(d, patch.scale);
    for (int j = 0; j < patch.segments && column < end; j++)
        for (int c = column; c < end; c += lanes) {
            const int start = j * patch.segment;
            hn::Vec<Tag> before[column_segment];
            auto sum = patch.gaps.first ? hn::LoadU(d, patch.gaps[j] + c) : hn::Zero(d);
            for (int i = patch.lagged_rows - 1; i >= patch.segment - 1; i--)
                sum = hn::Add(sum, hn::LoadU(d, patch.lagged[start + i] + c));
            before[patch.segment - 1] = sum;
            for (int i = patch.segment - 2; i >= 0; i--)
                before[i] = sum = hn::Add(sum, hn::LoadU(d, patch.lagged[start + i] + c));
            sum = hn::Zero(d);
            for (int i = 0; i < patch.segment; i++) {
                sum = hn::Add(sum, hn::LoadU(d, patch.own[start + i] + c));
                hn::StoreU(hn::Mul(hn::Add(before[i], sum), scale), d,
                           patch.output[start + i] + c);
            }
        }
    return end;
}

void sum_segments(const window_patch& patch)
{
    if (patch.segment == narrow_segment)
        return patch.width == 1 ? sum_narrow_segments<1>(patch) : sum_narrow_segments<2>(patch);
    int column = sum_column_segments(hn::ScalableTag<float>(), patch, 0);
    column = sum_column_segments(quad_tag(), patch, column);
    sum_column_segments(hn::CappedTag<float, 1>(), patch, column);
}

void sum_windows(const window_patch& patch)
{
    if (patch.segment == narrow_segment)
        return patch.width == 1 ? sum_narrow_windows<1>(patch) : sum_narrow_windows<2>(patch);
    int column = sum_column_windows(hn::ScalableTag<float>(), patch, 0);
    column = sum_column_windows(quad_tag(), patch, column);
    sum_column_windows(hn::CappedTag<float, 1>(), patch, column);
}

} // namespace gr::cudsp::dsp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gr::cudsp::dsp
{

HWY_EXPORT(sum_segments);
HWY_EXPORT(sum_windows);

void sum_patch_segments(const window_patch& patch)
{
    HWY_DYNAMIC_DISPATCH(sum_segments)(patch);
}
void sum_patch_windows(const window_patch& patch) { HWY_DYNAMIC_DISPATCH(sum_windows)(patch); }

} // namespace gr::cudsp::dsp
#endif
