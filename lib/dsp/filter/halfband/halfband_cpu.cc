// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/halfband/halfband_taps.h"
#include "dsp/filter/halfband/kernels.h"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/filter/halfband/halfband_cpu.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gr::cudsp::dsp::HWY_NAMESPACE
{
namespace
{

namespace hn = hwy::HWY_NAMESPACE;
using floats = hn::CappedTag<float, 16>;
constexpr int lanes = hn::MaxLanes(floats());

/// Deals samples, each a `Word`, into `count` floats of even ones and as many of odd ones.
template <class Word>
void deal(const float* x, int count, float* even, float* odd)
{
    const floats d;
    const hn::Repartition<Word, floats> words;
    int i = 0;
    for (; i + lanes <= count; i += lanes) {
        const auto low = hn::BitCast(words, hn::LoadU(d, x + 2 * i));
        const auto high = hn::BitCast(words, hn::LoadU(d, x + 2 * i + lanes));
        hn::Store(hn::BitCast(d, hn::ConcatEven(words, high, low)), d, even + i);
        hn::Store(hn::BitCast(d, hn::ConcatOdd(words, high, low)), d, odd + i);
    }
    constexpr int parts = sizeof(Word) / sizeof(float);
    for (; i < count; i += parts) {
        std::memcpy(even + i, x + 2 * i, sizeof(Word));
        std::memcpy(odd + i, x + 2 * i + parts, sizeof(Word));
    }
}

/// The centre tap meets only odd samples, and the others only even ones.
template <int Order>
void combine(const float* even, const float* odd, int parts, int count, float* output)
{
    const floats d;
    const int middle = (Order / 2 - 1) * parts;
    for (int i = 0; i < count; i += lanes) {
        auto sum = hn::Mul(hn::Set(d, halfband_centre_tap), hn::LoadU(d, odd + middle + i));
#pragma GCC unroll 4
        for (int j = 0; j < Order / 2; j++) {
            const auto pair = hn::Add(hn::LoadU(d, even + middle + i - j * parts),
                                      hn::LoadU(d, even + middle + i + (j + 1) * parts));
            sum = hn::MulAdd(hn::Set(d, halfband_side_tap(Order, j)), pair, sum);
        }
        if (i + lanes <= count) {
            hn::StoreU(sum, d, output + i);
        } else {
            HWY_ALIGN float last[lanes];
            hn::Store(sum, d, last);
            std::copy_n(last, count - i, output + i);
        }
    }
}

} // namespace

void halfband_cpu(const halfband_stage& stage)
{
    constexpr int tile = 1024, room = tile + 2 * halfband_most_order + lanes;
    HWY_ALIGN float even[room], odd[room], joined[2 * room];
    const auto deal_samples = stage.parts == 1 ? deal<std::uint32_t> : deal<std::uint64_t>;
    const auto combine_samples =
        with_halfband_order(stage.order, [](auto order) { return &combine<order>; });

    const int halo = (stage.order - 1) * stage.parts;
    for (std::size_t done = 0; done < stage.outputs; done += tile) {
        const int count = std::min<std::size_t>(tile, stage.outputs - done);
        const float* x =
            stage.x.contiguous(2 * (std::int64_t(done) - halo), 2 * (count + halo), joined);
        deal_samples(x, count + halo, even, odd);
        std::fill_n(even + count + halo, lanes, 0);
        std::fill_n(odd + count + halo, lanes, 0);
        combine_samples(even, odd, stage.parts, count, stage.output + done);
    }
}

} // namespace gr::cudsp::dsp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gr::cudsp::dsp
{

HWY_EXPORT(halfband_cpu);

void halfband_cpu(const halfband_stage& stage, const queue&)
{
    for_each_stream(stage, HWY_DYNAMIC_DISPATCH(halfband_cpu));
}

} // namespace gr::cudsp::dsp
#endif
