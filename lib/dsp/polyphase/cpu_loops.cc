// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/polyphase/cpu_loops.h"

#include <algorithm>
#include <cstdint>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/polyphase/cpu_loops.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gr::cudsp::dsp::polyphase::HWY_NAMESPACE
{

namespace hn = hwy::HWY_NAMESPACE;
using floats = hn::CappedTag<float, widest_vector>;
using vector = hn::Vec<floats>;
constexpr int lanes = hn::MaxLanes(floats());

// Longer sums are formed in two levels, to keep rounding errors small.
constexpr int longest_sum = 512;

template <int Parts, int Outputs>
HWY_INLINE void dot_some(const dot_job& job, std::size_t first)
{
    const floats d;
    const float* end = job.end + first * job.input_step;
    vector totals[Outputs];

    // The oldest vector reaches outside the window, where a NaN must not count.
    const int whole = job.length / lanes * lanes;
    const auto outside = hn::FirstN(d, lanes - (job.length - whole));
    const vector oldest = hn::LoadU(d, job.taps - whole - lanes);
#pragma GCC unroll 8
    for (int i = 0; i < Outputs; i++) {
        const vector x = hn::LoadU(d, end + i * job.input_step - whole - lanes);
        totals[i] = hn::Mul(oldest, hn::IfThenZeroElse(outside, x));
    }
    for (int at = -whole; at < 0;) {
        vector sums[Outputs];
#pragma GCC unroll 8
        for (vector& sum : sums)
            sum = hn::Zero(d);
        for (const int stop = std::min(0, at + longest_sum * lanes); at < stop; at += lanes) {
            const vector taps = hn::LoadU(d, job.taps + at);
#pragma GCC unroll 8
            for (int i = 0; i < Outputs; i++)
                sums[i] =
                    hn::MulAdd(taps, hn::LoadU(d, end + i * job.input_step + at), sums[i]);
        }
#pragma GCC unroll 8
        for (int i = 0; i < Outputs; i++)
            totals[i] = hn::Add(totals[i], sums[i]);
    }

#pragma GCC unroll 8
    for (int i = 0; i < Outputs; i++) {
        float* output = job.output + (first + i) * job.output_step;
        if constexpr (Parts == 1) {
            *output = hn::GetLane(hn::SumOfLanes(d, totals[i]));
        } else {
            output[0] = hn::GetLane(hn::SumOfLanes(d, hn::OddEven(hn::Zero(d), totals[i])));
            output[1] = hn::GetLane(hn::SumOfLanes(d, hn::OddEven(totals[i], hn::Zero(d))));
        }
    }
}

template <int Parts>
void dot_all(const dot_job job)
{
    std::size_t done = 0;
    for (; done + 8 <= job.count; done += 8)
        dot_some<Parts, 8>(job, done);
    for (; done < job.count; done++)
        dot_some<Parts, 1>(job, done);
}

void dot_products(const dot_job& job) { job.parts == 1 ? dot_all<1>(job) : dot_all<2>(job); }

// 4 x 3 sums, 3 samples and a tap fill the 16 registers of AVX2.
constexpr int band_vectors = band_step / widest_vector;
using band_sums = vector[band_vectors][band_group];

HWY_INLINE void band_sum(const band_job& job, const float* rows, int first, band_sums& sums)
{
    const floats d;
#pragma GCC unroll 12
    for (int i = 0; i < band_vectors * band_group; i++)
        sums[i / band_group][i % band_group] = hn::Zero(d);
    for (int j = first; j < std::min(job.width, first + longest_sum); j++) {
        vector x[band_vectors];
#pragma GCC unroll 3
        for (int v = 0; v < band_vectors; v++)
            x[v] = hn::LoadU(d, rows + job.offsets[j] + v * lanes);
#pragma GCC unroll 4
        for (int p = 0; p < band_group; p++) {
            const vector tap = hn::Set(d, job.taps[j * band_group + p]);
#pragma GCC unroll 3
            for (int v = 0; v < band_vectors; v++)
                sums[v][p] = hn::MulAdd(tap, x[v], sums[v][p]);
        }
    }
}

/// `Word` is an integer as large as a sample.
template <class Word>
bool band_all(const band_job job)
{
    const floats d;
    const hn::Repartition<Word, floats> words;
    constexpr int parts = sizeof(Word) / sizeof(float), per_vector = lanes / parts;
    constexpr int per_step = band_vectors * per_vector;
    vector zero_if_finite = hn::Zero(d);

    for (int cycle = 0; cycle < job.cycles; cycle += per_step) {
        band_sums totals;
        band_sum(job, job.rows + cycle * parts, 0, totals);
        for (int first = longest_sum; first < job.width; first += longest_sum) {
            band_sums sums;
            band_sum(job, job.rows + cycle * parts, first, sums);
#pragma GCC unroll 12
            for (int i = 0; i < band_vectors * band_group; i++) {
                vector& total = totals[i / band_group][i % band_group];
                total = hn::Add(total, sums[i / band_group][i % band_group]);
            }
        }

        HWY_ALIGN Word ordered[per_step * band_group];
#pragma GCC unroll 3
        for (int v = 0; v < band_vectors; v++) {
            // The outputs of a group meet the same samples, so the first speaks for all.
            zero_if_finite = hn::MulAdd(totals[v][0], hn::Zero(d), zero_if_finite);
            hn::StoreInterleaved4(
                hn::BitCast(words, totals[v][0]), hn::BitCast(words, totals[v][1]),
                hn::BitCast(words, totals[v][2]), hn::BitCast(words, totals[v][3]), words,
                ordered + v * per_vector * band_group);
        }
        for (int i = 0; i < std::min(per_step, job.cycles - cycle); i++)
            std::memcpy(job.output + (cycle + i) * job.output_step, ordered + i * band_group,
                        band_group * sizeof(Word));
    }
    return hn::AllTrue(d, hn::Eq(zero_if_finite, hn::Zero(d)));
}

bool band_products(const band_job& job)
{
    return job.parts == 1 ? band_all<std::uint32_t>(job) : band_all<std::uint64_t>(job);
}

} // namespace gr::cudsp::dsp::polyphase::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gr::cudsp::dsp::polyphase
{

HWY_EXPORT(dot_products);
HWY_EXPORT(band_products);

void dot_products(const dot_job& job) { HWY_DYNAMIC_DISPATCH(dot_products)(job); }
bool band_products(const band_job& job) { return HWY_DYNAMIC_DISPATCH(band_products)(job); }

} // namespace gr::cudsp::dsp::polyphase
#endif
