// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arithmetic.h"
#include "core/parallel_for.h"
#include "dsp/channel/noise/kernels.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/channel/noise/noise_cpu.cc"
#include <hwy/foreach_target.h>

#include "dsp/channel/noise/gaussian-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gr::cudsp::dsp::HWY_NAMESPACE
{
namespace
{

HWY_INLINE float_vector from_one_word(noise_shape shape, word_vector word)
{
    if (shape == noise_shape::uniform)
        return to_turns(word) * hn::Set(floats, 2);
    if (shape == noise_shape::laplacian)
        return hn::CopySign(exponential(word), hn::BitCast(floats, hn::ShiftLeft<31>(word)));
    const auto height = exponential(word) * hn::Set(floats, root_two);
    return hn::IfThenElseZero(height > hn::Set(floats, impulse_threshold), height);
}

/// 2 * lanes values.
HWY_INLINE void make_values(const noise_call& call, const word_pairs& pairs, float* output)
{
    const bool is_gaussian = call.shape == noise_shape::gaussian;
    const complex_vector values = is_gaussian
                                      ? gaussian(pairs)
                                      : complex_vector{from_one_word(call.shape, pairs.first),
                                                       from_one_word(call.shape, pairs.second)};
    const auto scale = hn::Set(floats, call.amplitude * (is_gaussian ? root_two : 1));
    hn::StoreInterleaved2(values.re * scale, values.im * scale, floats, output);
}

void generate_noise(const noise_call& shared)
{
    const noise_call call = shared; // a copy that the stores cannot alias
    constexpr std::size_t run = 1024;
    float partial[run];
    for (std::size_t done = 0, count = 0; done < call.count; done += count) {
        const std::size_t skip = (call.first + done) % 4;
        count = std::min(run - skip, call.count - done);
        const drawn_pairs<run / 2> pairs(call.stream, (call.first + done - skip) / 2,
                                         ceil_div(skip + count, 2));
        float* const output = count == run ? call.output + done : partial;
        for (std::size_t at = 0; at < skip + count; at += 2 * lanes)
            make_values(call, pairs[at / 2], output + at);
        if (count != run)
            std::copy_n(partial + skip, count, call.output + done);
    }
}

} // namespace
} // namespace gr::cudsp::dsp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gr::cudsp::dsp
{

HWY_EXPORT(generate_noise);

void generate_noise_cpu(const noise_call& call, const queue&)
{
    constexpr std::size_t piece = 1 << 13;
    constexpr double work_of_a_value = 50;
    const int threads = threads_for_work(work_of_a_value * double(call.count));
    parallel_for(ceil_div(call.count, piece), threads, [&](std::size_t index) {
        noise_call part = call;
        part.first += index * piece;
        part.output += index * piece;
        part.count = std::min(piece, call.count - index * piece);
        HWY_DYNAMIC_DISPATCH(generate_noise)(part);
    });
}

} // namespace gr::cudsp::dsp
#endif
