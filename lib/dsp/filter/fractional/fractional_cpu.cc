// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/fractional/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/filter/fractional/fractional_cpu.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gr::cudsp::dsp::HWY_NAMESPACE
{
namespace
{

namespace hn = hwy::HWY_NAMESPACE;
using floats = hn::CappedTag<float, fractional_lanes>;
using vector = hn::Vec<floats>;
constexpr unsigned lanes = hn::MaxLanes(floats());

/// The sums of the even lanes and of the odd ones.
HWY_INLINE cf32 fold(vector sums)
{
    HWY_ALIGN float values[lanes];
    hn::Store(sums, floats(), values);
    const hn::FixedTag<float, 4> four;
    auto total = hn::Load(four, values);
    for (unsigned i = 4; i < lanes; i += 4)
        total = hn::Add(total, hn::Load(four, values + i));
    hn::Store(hn::Add(total, hn::Shuffle1032(total)), four, values);
    return {values[0], values[1]};
}

template <class Sample, int TapParts>
void filter_fractions(const fractional_call<Sample>& given)
{
    constexpr unsigned parts = parts_of<Sample>;
    const fractional_call<Sample> call = given;
    const floats d;
    const std::size_t row = round_up(parts * call.depth, fractional_lanes), span = row / parts;
    const std::size_t padding = row - parts * call.depth, begin = round_down(padding, lanes);
    const auto is_padding = hn::FirstN(d, padding - begin); // which must not meet a NaN
    std::vector<Sample> seam(span);
    fine_time time = call.first_time;
    for (std::size_t m = 0; m < call.count; m++, time += call.step) {
        const auto at = call.place_at(time);
        if (at.is_one_input) {
            call.output[m] = call.x[at.newest - call.whole_delay];
            continue;
        }
        const auto* x = reinterpret_cast<const float*>(
            call.x.contiguous(at.newest + 1 - std::int64_t(span), span, seam.data()));
        const vector share = hn::Set(d, at.share);
        cf32 sums[TapParts];
        for (int part = 0; part < TapParts; part++) {
            const float* values = call.table + (at.branch * 2 * TapParts + part) * row;
            const auto taps = [&](std::size_t i) HWY_ATTR {
                return hn::MulAdd(share, hn::Load(d, values + TapParts * row + i),
                                  hn::Load(d, values + i));
            };
            vector sum =
                hn::Mul(taps(begin), hn::IfThenZeroElse(is_padding, hn::LoadU(d, x + begin)));
            for (std::size_t i = begin + lanes; i < row; i += lanes)
                sum = hn::MulAdd(taps(i), hn::LoadU(d, x + i), sum);
            sums[part] = fold(sum);
        }
        if constexpr (parts == 1)
            call.output[m] = sums[0].re + sums[0].im;
        else if constexpr (TapParts == 1)
            call.output[m] = sums[0];
        else
            call.output[m] = sums[0] + cf32{-sums[1].im, sums[1].re};
    }
}

} // namespace

void fractions_fff(const fractional_call<float>& call) { filter_fractions<float, 1>(call); }
void fractions_ccf(const fractional_call<cf32>& call) { filter_fractions<cf32, 1>(call); }
void fractions_ccc(const fractional_call<cf32>& call) { filter_fractions<cf32, 2>(call); }

} // namespace gr::cudsp::dsp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gr::cudsp::dsp
{

HWY_EXPORT(fractions_fff);
HWY_EXPORT(fractions_ccf);
HWY_EXPORT(fractions_ccc);

template <class Sample, class Tap>
void filter_fractions_cpu(const fractional_call<Sample>& call, const queue&)
{
    if constexpr (std::is_same_v<Sample, float>)
        for_each_stream(call, HWY_DYNAMIC_DISPATCH(fractions_fff));
    else if constexpr (std::is_same_v<Tap, float>)
        for_each_stream(call, HWY_DYNAMIC_DISPATCH(fractions_ccf));
    else
        for_each_stream(call, HWY_DYNAMIC_DISPATCH(fractions_ccc));
}

#define INSTANTIATE(Sample, Tap)                                                               \
    template void filter_fractions_cpu<Sample, Tap>(const fractional_call<Sample>&,            \
                                                    const queue&);
CUDSP_FOR_FRACTIONAL_TYPES(INSTANTIATE)

} // namespace gr::cudsp::dsp
#endif
