// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arguments.h"
#include "core/arithmetic.h"
#include "core/vectorised.h"
#include "device/runtime.h"
#include "dsp/frame_coding/rails.h"

#include <algorithm>
#include <numeric>

namespace gr::cudsp::dsp
{
namespace
{

using sample = std::complex<float>;

/// Interleaved samples that stay in the first cache, and whose sums a float can hold.
constexpr std::size_t block_samples = 1024;

/// Enough sums side by side that no addition waits for the last.
constexpr std::size_t lanes = 32;

struct sample_block {
    float rails[2 * block_samples];

    sample* samples() { return reinterpret_cast<sample*>(rails); }

    /// One channel needs no copy.
    const float* interleave(const sample* const* channels, std::size_t width, std::size_t first,
                            std::size_t count)
    {
        if (width == 1)
            return reinterpret_cast<const float*>(channels[0] + first);
        for (std::size_t channel = 0; channel < width; channel++)
            for (std::size_t i = 0; i < count; i++)
                samples()[i * width + channel] = channels[channel][first + i];
        return rails;
    }
};

/// Calls visit(first, count) for the frames of each block.
template <class Visit>
void in_blocks(const frame_format& format, std::size_t frames, const Visit& visit)
{
    const std::size_t step = block_samples / format.channels;
    for (std::size_t first = 0; first < frames; first += step)
        visit(first, std::min(step, frames - first));
}

void decode_rails(const frame_format& format, const void* frames, std::size_t first,
                  std::size_t count, float* to)
{
    const std::size_t width = 2 * format.channels;
    rails::with_rail(format, [&](auto rail) {
        const auto* from =
            static_cast<const typename decltype(rail)::stored*>(frames) + first * width;
        vectorised([=] {
#pragma omp simd
            for (std::size_t i = 0; i < count * width; i++)
                to[i] = rail.decode(from[i]);
        });
    });
}

void decode_cpu(const decode_frames& job, const queue&)
{
    const std::size_t width = job.format.channels;
    if (width == 1)
        return decode_rails(job.format, job.frames, 0, job.count,
                            reinterpret_cast<float*>(job.channels[0]));
    sample_block block;
    in_blocks(job.format, job.count, [&](std::size_t first, std::size_t count) {
        decode_rails(job.format, job.frames, first, count, block.rails);
        for (std::size_t channel = 0; channel < width; channel++)
            for (std::size_t i = 0; i < count; i++)
                job.channels[channel][first + i] = block.samples()[i * width + channel];
    });
}

/// The sum of term(i)^2.
template <class Sum, class Term>
double sum_of_squares(std::size_t count, const Term& term)
{
    double total = 0;
    vectorised([&] {
        Sum sums[lanes] = {};
        std::size_t i = 0;
        for (; i + lanes <= count; i += lanes)
#pragma omp simd
            for (std::size_t lane = 0; lane < lanes; lane++)
                sums[lane] += Sum(term(i + lane)) * term(i + lane);
        for (; i < count; i++)
            total += double(term(i)) * term(i);
        for (const Sum sum : sums)
            total += sum;
    });
    return total;
}

/// The energy of rails that fit an int16, exactly. A product with one byte of the value can be
/// summed in 32 bits, for which CPUs have an instruction.
template <class Rail>
double energy_of_short_rails(Rail rail, const typename Rail::stored* from, std::size_t count)
{
    constexpr std::size_t run = 256;
    std::int64_t squares = 0, sum = 0;
    const auto add = [&](const typename Rail::stored* rails, std::size_t length) {
        std::int32_t high = 0, low = 0, plain = 0;
        for (std::size_t i = 0; i < length; i++) {
            const std::int16_t value = Rail::in_order(rails[i]); // NOLINT(*-signed-char-misuse)
            high += value * std::int16_t(value >> 8);
            low += value * std::int16_t(value & 255);
            if constexpr (std::is_unsigned_v<typename Rail::stored>)
                plain += value;
        }
        squares += 256 * std::int64_t{high} + low;
        sum += plain;
    };
    vectorised([&] {
        for (std::size_t first = 0; first < count; first += run)
            add(from + first, std::min(run, count - first));
    });
    return (double(squares) + rail.zero * (rail.zero * double(count) - 2 * double(sum))) /
           (double{Rail::full_scale} * Rail::full_scale);
}

/// The largest magnitude, or NaN. Magnitudes are in the order of their bits.
float peak_of(const float* from, std::size_t count)
{
    using bits [[gnu::may_alias]] = std::int32_t;
    std::int32_t largest = 0;
    vectorised([&] {
        std::int32_t most = 0;
        for (std::size_t i = 0; i < count; i++)
            most = std::max(most, reinterpret_cast<const bits*>(from)[i] & INT32_MAX);
        largest = most;
    });
    float peak = 0;
    std::memcpy(&peak, &largest, sizeof(peak));
    return peak;
}

template <bool may_clip, class Rail>
void round_rails(Rail rail, const float* from, std::size_t count, typename Rail::stored* to,
                 rounding_cost& total)
{
    vectorised([=, &total] {
        float signal[lanes] = {}, error[lanes] = {};
        const auto round = [&](std::size_t first, std::size_t width) {
#pragma omp simd
            for (std::size_t lane = 0; lane < width; lane++) {
                const auto one = rail.template encode<may_clip>(from[first + lane]);
                to[first + lane] = one.value;
                signal[lane] += one.exact * one.exact;
                error[lane] += one.error * one.error;
            }
        };
        const std::size_t whole = round_down(count, lanes);
        for (std::size_t first = 0; first < whole; first += lanes)
            round(first, lanes);
        round(whole, count - whole);
        total.signal += std::reduce(signal, signal + lanes);
        total.error += std::reduce(error, error + lanes);
    });
}

/// Of one block. Most have nothing to clip, and then take a third of the time.
template <class Rail>
void encode_rails(Rail rail, const float* from, std::size_t count, typename Rail::stored* to,
                  rounding_cost& total)
{
    if (!Rail::is_integer || peak_of(from, count) < rail.headroom())
        return round_rails<false>(rail, from, count, to, total);
    round_rails<true>(rail, from, count, to, total);
    total.clipped += sum_of_squares<float>(count / 2, [=](auto i) {
        return float(rail.encode(from[2 * i]).is_clipped |
                     rail.encode(from[2 * i + 1]).is_clipped);
    });
}

void encode_cpu(const encode_frames& job, const queue&)
{
    const std::size_t width = job.format.channels;
    sample_block block, stored;
    rounding_cost unwanted{};
    rounding_cost& cost = job.cost ? *job.cost : unwanted;
    in_blocks(job.format, job.count, [&](std::size_t first, std::size_t count) {
        const float* from = block.interleave(job.channels, width, first, count);
        rails::with_written_rail(job.format, [&](auto rail) {
            auto* to =
                static_cast<typename decltype(rail)::stored*>(job.frames) + 2 * first * width;
            encode_rails(rail, from, 2 * count * width, to, cost);
        });
        if (!job.noiseless[0])
            return;
        decode_rails(job.format, job.frames, first, count, stored.rails);
        const float* clean = block.interleave(job.noiseless, width, first, count);
        cost.noise += sum_of_squares<float>(
            2 * count * width, [&](std::size_t i) { return stored.rails[i] - clean[i]; });
    });
}

} // namespace

const frame_format& frame_format::checked() const
{
    check_count("the number of channels", std::int64_t(channels), 1, limits::antennas);
    rails::with_rail(*this, [](auto) {});
    return *this;
}

void decode_frames::enqueue(const queue& on) const
{
    if (count)
        CUDSP_KERNEL(on.where, decode)(*this, on);
}

void encode_frames::enqueue(const queue& on) const
{
    if (count)
        CUDSP_KERNEL(on.where, encode)(*this, on);
}

double energy_of_frames(const frame_format& format, const void* frames, std::size_t count)
{
    double total = 0;
    const std::size_t width = 2 * format.channels;
    rails::with_rail(format, [&](auto rail) {
        using stored = typename decltype(rail)::stored;
        const auto* from = static_cast<const stored*>(frames);
        if constexpr (sizeof(stored) == 1 || std::is_same_v<stored, std::int16_t>)
            total = energy_of_short_rails(rail, from, count * width);
        else
            in_blocks(format, count, [&](std::size_t first, std::size_t length) {
                total += sum_of_squares<double>(length * width, [=](std::size_t i) {
                    return rail.decode(from[first * width + i]);
                });
            });
    });
    return total;
}

} // namespace gr::cudsp::dsp
