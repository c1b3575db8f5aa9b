// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/frame/common/weighted_sum.h"

#include "core/interruption.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/frame/common/weighted_sum.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gr::cudsp::dsp::HWY_NAMESPACE
{
namespace hn = hwy::HWY_NAMESPACE;

/// Four vectors at a time hide the latency of the additions. Where the row does not fill them
/// they move back and overlap, so `width` need only reach one vector.
template <class Tag, class Real>
void sum_vectors(Tag d, Real* output, std::size_t width, const weighted_row<Real>* terms,
                 std::size_t count)
{
    const std::size_t lanes = hn::Lanes(d), last = width - lanes;
    for (std::size_t first = 0; first < width; first += 4 * lanes) {
        const auto at = [&](std::size_t k) { return std::min(first + k * lanes, last); };
        const std::size_t i0 = at(0), i1 = at(1), i2 = at(2), i3 = at(3);
        auto sum0 = hn::Zero(d), sum1 = sum0, sum2 = sum0, sum3 = sum0;
        for (std::size_t k = 0; k < count; k++) {
            const Real* row = terms[k].row;
            const auto weight = hn::Set(d, terms[k].weight);
            sum0 = hn::MulAdd(weight, hn::LoadU(d, row + i0), sum0);
            sum1 = hn::MulAdd(weight, hn::LoadU(d, row + i1), sum1);
            sum2 = hn::MulAdd(weight, hn::LoadU(d, row + i2), sum2);
            sum3 = hn::MulAdd(weight, hn::LoadU(d, row + i3), sum3);
        }
        hn::StoreU(sum0, d, output + i0);
        hn::StoreU(sum1, d, output + i1);
        hn::StoreU(sum2, d, output + i2);
        hn::StoreU(sum3, d, output + i3);
    }
}

template <class Real>
void sum_rows(Real* output, std::size_t width, const weighted_row<Real>* terms,
              std::size_t count)
{
    interruption_point(width * count);
    const hn::ScalableTag<Real> full;
    const hn::CappedTag<Real, 4> narrow;
    if (width >= hn::Lanes(full))
        sum_vectors(full, output, width, terms, count);
    else if (width >= hn::Lanes(narrow))
        sum_vectors(narrow, output, width, terms, count);
    else
        sum_vectors(hn::CappedTag<Real, 1>(), output, width, terms, count);
}

// HWY_EXPORT takes a plain name.
constexpr auto& sum_float_rows = sum_rows<float>;
constexpr auto& sum_double_rows = sum_rows<double>;

} // namespace gr::cudsp::dsp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gr::cudsp::dsp
{

HWY_EXPORT(sum_float_rows);
HWY_EXPORT(sum_double_rows);

void weighted_sum(float* output, std::size_t width, const weighted_row<float>* terms,
                  std::size_t count)
{
    HWY_DYNAMIC_DISPATCH(sum_float_rows)(output, width, terms, count);
}

void weighted_sum(double* output, std::size_t width, const weighted_row<double>* terms,
                  std::size_t count)
{
    HWY_DYNAMIC_DISPATCH(sum_double_rows)(output, width, terms, count);
}

} // namespace gr::cudsp::dsp
#endif
