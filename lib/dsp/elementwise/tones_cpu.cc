// SPDX-License-Identifier: GPL-3.0-or-later
// On a CPU, turning a row of phasors is cheaper than working out each.
#include "core/vectorised.h"
#include "dsp/elementwise/inner_functors.h"

#include <algorithm>

namespace gr::cudsp::dsp
{
namespace
{

cf64 wide_phasor(angle64 phase)
{
    return {std::cos(to_radians(phase)), std::sin(to_radians(phase))};
}

constexpr unsigned row_samples = 64;

/// The phasors of the first row of a tone, and the same times j, as samples of type T.
template <class T>
struct tone_row {
    static constexpr unsigned floats = row_samples * sizeof(T) / sizeof(float);
    float plain[floats], times_j[floats];

    explicit tone_row(angle64 step)
    {
        for (unsigned k = 0; k < row_samples; k++) {
            const cf32 one = phasor(k * step);
            if constexpr (std::is_same_v<T, float>) {
                plain[k] = one.re, times_j[k] = -one.im;
            } else {
                plain[2 * k] = one.re, times_j[2 * k] = -one.im;
                plain[2 * k + 1] = one.im, times_j[2 * k + 1] = one.re;
            }
        }
    }

    /// Float k of the row that begins with `start`, plus `offset`.
    float at(unsigned k, cf32 start, float offset = 0) const
    {
        return offset + start.re * plain[k] + start.im * times_j[k];
    }
};

/**
 * Calls make_row(output, input, start) on whole rows, where `start` is the tone's first sample
 * in the row. Rows lie at fixed places in the stream, and one loop makes them all, so the bits
 * do not depend on how the stream is cut into calls. `x` may be null.
 */
template <class T, class MakeRow>
void in_rows(T* y, const T* x, unsigned count, const oscillator& local, sample_index first,
             double amplitude, const MakeRow& make_row)
{
    // The starts are turned on in double precision from the last multiple of this.
    constexpr unsigned exact_every = 64 * row_samples;
    const cf64 turn = wide_phasor(row_samples * local.step);
    const int lead = int((local.position + first.value) % exact_every);
    T partial_y[row_samples], partial_x[row_samples] = {};
    cf64 start{};
    for (int row = -lead; row < int(count); row += row_samples) {
        start = (row + lead) % exact_every
                    ? start * turn
                    : amplitude * wide_phasor(local.after(first.value + row));
        const int from = std::max(row, 0),
                  length = std::min<int>(row + row_samples, count) - from;
        if (length <= 0)
            continue;
        const bool is_whole = length == row_samples;
        if (x && !is_whole)
            std::copy_n(x + from, length, partial_x + (from - row));
        make_row(reinterpret_cast<float*>(is_whole ? y + row : partial_y),
                 reinterpret_cast<const float*>(x && is_whole ? x + row : partial_x),
                 narrow(start));
        if (!is_whole)
            std::copy_n(partial_y + (from - row), length, y + from);
    }
}

cf32 as_pair(float offset) { return {offset, offset}; }
cf32 as_pair(cf32 offset) { return offset; }

} // namespace

template <class T>
unsigned sinusoid<T>::on_cpu(T* y, sample_index first, unsigned count) const
{
    vectorised([&] {
        const tone_row<T> tone(local.step);
        const cf32 shift = as_pair(offset);
        in_rows<T>(y, nullptr, count, local, first, amplitude,
                   [&](float* __restrict row, const float*, cf32 start) {
                       for (unsigned k = 0; k < tone.floats; k += 2) {
                           row[k] = tone.at(k, start, shift.re);
                           row[k + 1] = tone.at(k + 1, start, shift.im);
                       }
                   });
    });
    return count;
}

unsigned mixer::on_cpu(cf32* y, const cf32* x, sample_index first, unsigned count) const
{
    vectorised([&] {
        const tone_row<cf32> tone(local.step);
        in_rows(y, x, count, local, first, 1,
                [&](float* __restrict row, const float* __restrict input, cf32 start) {
                    for (unsigned k = 0; k < tone.floats; k += 2) {
                        const float re = tone.at(k, start), im = tone.at(k + 1, start);
                        row[k] = input[k] * re - input[k + 1] * im;
                        row[k + 1] = input[k] * im + input[k + 1] * re;
                    }
                });
    });
    return count;
}

template struct sinusoid<float>;
template struct sinusoid<cf32>;

} // namespace gr::cudsp::dsp
