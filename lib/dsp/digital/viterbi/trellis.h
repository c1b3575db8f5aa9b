// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/digital/common/numbered_ring.h"
#include "dsp/digital/common/numbered_samples.h"
#include "dsp/digital/common/tasks.h"

#include <cmath>
#include <cstring>

/**
 * What the two devices' Viterbi decoders share. They work in the same integers, and so give the
 * same bits.
 *
 * The stream is decoded in segments at fixed places. Each starts `lead` bits early with all
 * states equal, and is traced back from `tail` bits past its end. A state is the last six bits,
 * with the newest lowest. Butterfly i leads from states i and i + 32 to 2i and 2i + 1.
 *
 * A path is one integer: its metric in the high half, and in the low half a mark for each step
 * of the present chunk at which it came from the lower state. So one max() picks both, and the
 * trace back goes a chunk at a time.
 */
namespace gr::cudsp::dsp::trellis
{

constexpr int states = 64, butterflies = states / 2, memory = 6;
constexpr int segment = 1024, lead = 96, tail = 160, steps = lead + segment + tail;
constexpr int chunk = 16, kept_chunks = (segment + tail) / chunk;
constexpr int metric_unit = 1 << chunk, metric_mask = -metric_unit;

/// Metrics differ by at most 6 x 4 of these, and gain 16 x 2 in a chunk, which fits 16 bits.
constexpr float largest_soft_bit = 511;

/// The segments over which the channel's errors are counted.
constexpr int counted_segments = 16;

struct code {
    unsigned taps[2], inversions[2];

    /// \param latest the last seven bits
    CUDSP_HOST_DEVICE unsigned output(int which, unsigned latest) const
    {
        unsigned bits = latest & taps[which];
        bits ^= bits >> 4;
        bits ^= bits >> 2;
        return (bits ^ bits >> 1 ^ inversions[which]) & 1;
    }
};

struct error_count {
    int wrong = 0, compared = 0;

    CUDSP_HOST_DEVICE void add(float soft_bit, unsigned sent)
    {
        wrong += int((soft_bit < 0 ? sent : 0) + (soft_bit > 0 ? 1 - sent : 0));
        compared += fabsf(soft_bit) > 0;
    }
};

/// Finds the level of a segment's soft bits, as the mean of their exponents.
struct level_meter {
    int exponents = 0, count = 0;

    CUDSP_HOST_DEVICE void add(float soft_bit)
    {
        std::uint32_t bits = 0;
        memcpy(&bits, &soft_bit, sizeof(bits));
        const int exponent = int(bits >> 23 & 255);
        const int counts = exponent != 0 && exponent != 255;
        exponents += exponent & -counts;
        count += counts;
    }

    /// The power of two that takes that level to about 24.
    CUDSP_HOST_DEVICE float gain() const
    {
        const int mean = count ? exponents / count : 127;
        return ldexpf(1, std::min(std::max(127 + 4 - mean, -120), 120));
    }
};

/// NaN gives 0, which says nothing.
CUDSP_HOST_DEVICE inline int quantised(float soft_bit, float gain)
{
    constexpr float most = largest_soft_bit, drops_fraction = 0x1.8p23F;
    const float x = soft_bit * gain;
    const float bounded = x >= -most ? (x <= most ? x : most) : (x < -most ? -most : 0);
    return int(bounded + drops_fraction - drops_fraction);
}

/// Gives each kept chunk a word, which has the bits from 6 before its start, the oldest
/// highest.
/// \param marks_of the low half of a state's path at the end of a kept chunk
template <class Marks>
CUDSP_HOST_DEVICE void trace_back(const Marks& marks_of, std::uint16_t* words)
{
    for (int place = kept_chunks - 1, state = 0; place >= 0; place--) {
        const auto word = std::uint16_t(~marks_of(place, state));
        words[place] = word;
        state = word >> (chunk - memory);
    }
}

/// The seven bits that end with one of a chunk.
CUDSP_HOST_DEVICE inline unsigned latest_bits(const std::uint16_t* words, int place, int bit)
{
    const unsigned both = unsigned{words[place]} << chunk | words[place + 1];
    return both >> (31 - memory - bit) & 127;
}

struct job {
    numbered_samples<float> x;
    sample_rows<std::uint8_t> y;
    task_range bits;
    code polynomials;
    ring_view<error_count> errors; ///< by the segment

    CUDSP_HOST_DEVICE std::int64_t first_segment() const { return bits.first / segment; }
    CUDSP_HOST_DEVICE std::int64_t end_segment() const { return ceil_div(bits.end, segment); }

    CUDSP_HOST_DEVICE bool counts_errors(std::int64_t number) const
    {
        return number >= end_segment() - counted_segments;
    }

    /// The bits of a segment that are wanted, counted from its start.
    CUDSP_HOST_DEVICE task_range wanted_of(std::int64_t number) const
    {
        return {std::max<std::int64_t>(bits.first - number * segment, 0),
                std::min<std::int64_t>(bits.end - number * segment, +segment)};
    }
};

void decode_cpu(const job& all, const queue& on);
void decode_cuda(const job& all, const queue& on);

} // namespace gr::cudsp::dsp::trellis
