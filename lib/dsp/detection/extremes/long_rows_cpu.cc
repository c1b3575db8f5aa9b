// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/detection/extremes/search.h"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/detection/extremes/long_rows_cpu.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gr::cudsp::dsp::HWY_NAMESPACE
{
namespace hn = hwy::HWY_NAMESPACE;

/// NaN is passed over. The last vector moves back and overlaps, so `count` need only reach one.
template <bool TakesSmallest, class Tag, class T>
HWY_INLINE T extreme_in(Tag d, const T* x, std::size_t count)
{
    using range = std::numeric_limits<T>;
    constexpr T top = range::has_infinity ? range::infinity() : range::max(),
                bottom = range::has_infinity ? -range::infinity() : range::lowest();
    const auto better = [](auto best, auto next) HWY_ATTR {
        return hn::IfThenElse(TakesSmallest ? hn::Lt(next, best) : hn::Gt(next, best), next,
                              best);
    };
    const std::size_t lanes = hn::Lanes(d);
    const auto worst = hn::Set(d, TakesSmallest ? top : bottom);
    auto best = better(worst, hn::LoadU(d, x + count - lanes));
    std::size_t i = 0;
    for (; i + 4 * lanes <= count; i += 4 * lanes) {
        auto own = worst; // only the last step waits for the turn before
        for (std::size_t k = 0; k < 4; k++)
            own = better(own, hn::LoadU(d, x + i + k * lanes));
        best = better(best, own);
    }
    for (; i + lanes < count; i += lanes)
        best = better(best, hn::LoadU(d, x + i));
    return hn::GetLane(TakesSmallest ? hn::MinOfLanes(d, best) : hn::MaxOfLanes(d, best));
}

/// Or the last place, if `wanted` is not there.
template <class Tag, class T>
HWY_INLINE std::size_t first_place_of(Tag d, T wanted, const T* x, std::size_t count)
{
    const std::size_t lanes = hn::Lanes(d);
    for (std::size_t first = 0; first < count; first += lanes) {
        const std::size_t i = std::min(first, count - lanes);
        const auto lane = hn::FindFirstTrue(d, hn::Eq(hn::LoadU(d, x + i), hn::Set(d, wanted)));
        if (lane >= 0)
            return i + lane;
    }
    return count - 1;
}

/// Only a strip that holds the best sample so far is read again, for that sample's place.
template <bool TakesSmallest, class Tag, class T>
void search_strips(Tag d, const search_job<T> job)
{
    const ranking<T> order{TakesSmallest ? -1 : 0};
    const std::size_t strip = std::min<std::size_t>(job.vlen, 1024);
    for (std::size_t row = 0; row < job.rows; row++) {
        const std::size_t start = row * job.vlen;
        candidate best =
            candidate_of(order.first_key_of(static_cast<const T*>(job.inputs[0])[start]), 0);
        for (std::uint32_t port = 0; port < job.to.ninputs.value; port++) {
            for (std::size_t next = 0; next < job.vlen; next += strip) {
                std::size_t place = std::min(next, job.vlen - hn::Lanes(d));
                const std::size_t count = std::min(strip, job.vlen - place);
                const T* x = static_cast<const T*>(job.inputs[port]) + start + place;
                const T found = extreme_in<TakesSmallest>(d, x, count);
                const std::int32_t key = order.key_of(found);
                if (job.to.elements && key >= key_in(best))
                    place += first_place_of(d, found, x, count);
                best = std::max(best, candidate_of(key, job.to.place_of(place, port)));
            }
        }
        job.to.store(row, best);
    }
}

template <bool TakesSmallest, class T>
void search_rows(const search_job<T>& job)
{
    const hn::ScalableTag<T> full;
    if (job.vlen >= hn::Lanes(full))
        search_strips<TakesSmallest>(full, job);
    else
        search_strips<TakesSmallest>(hn::CappedTag<T, least_long_row_bytes / sizeof(T)>(), job);
}

void search_any(const any_search_job& any)
{
    std::visit(
        [](const auto& job) {
            job.to.order.reversal ? search_rows<true>(job) : search_rows<false>(job);
        },
        any);
}

} // namespace gr::cudsp::dsp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gr::cudsp::dsp
{

HWY_EXPORT(search_any);

void search_long_rows(const any_search_job& job) { HWY_DYNAMIC_DISPATCH(search_any)(job); }

} // namespace gr::cudsp::dsp
#endif
