// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/elementwise/row_sums.h"

#include "core/vectorised.h"

#include <algorithm>

namespace gr::cudsp::dsp
{
namespace
{

/// Four values at a time.
template <std::size_t Width>
void sum_long_row(const float* x, float* y, std::size_t count)
{
    using doubles [[gnu::vector_size(32)]] = double;
    doubles even{}, odd{}; // two, since each addition waits for the last one to its sum
    const auto add = [x](doubles& sum, std::size_t i) {
        sum += doubles{x[i], x[i + 1], x[i + 2], x[i + 3]};
    };
    std::size_t i = 0;
    for (; i + 8 <= count; i += 8)
        add(even, i), add(odd, i + 4);
    if (i + 4 <= count)
        add(even, i), i += 4;
    even += odd;
    double sum[2] = {even[0] + even[2], even[1] + even[3]};
    for (; i < count; i += Width)
        for (std::size_t k = 0; k < Width; k++)
            sum[k] += x[i + k];
    if (Width == 1)
        sum[0] += sum[1];
    std::copy_n(sum, Width, y);
}

/// So many rows side by side.
template <std::size_t Width, std::size_t Rows>
void sum_short_rows(const float* x, float* y, std::size_t count)
{
    double sum[Rows * Width] = {};
    for (std::size_t i = 0; i < count; i += Width)
        for (std::size_t k = 0; k < Rows * Width; k++)
            sum[k] += x[k / Width * count + i + k % Width];
    std::copy_n(sum, Rows * Width, y);
}

template <std::size_t Width>
void sum_narrow_rows(const float* x, float* y, std::size_t terms, std::size_t rows)
{
    constexpr std::size_t together = 8 / Width;
    const std::size_t count = terms * Width;
    std::size_t row = 0;
    for (; count >= 16 && row < rows; row++)
        sum_long_row<Width>(x + row * count, y + row * Width, count);
    for (; row + together <= rows; row += together)
        sum_short_rows<Width, together>(x + row * count, y + row * Width, count);
    for (; row < rows; row++)
        sum_short_rows<Width, 1>(x + row * count, y + row * Width, count);
}

void sum_wide_rows(const float* x, float* y, std::size_t terms, std::size_t width)
{
    constexpr std::size_t strip = 1024;
    double sum[strip];
    for (std::size_t first = 0; first < width; first += strip) {
        const std::size_t count = std::min(strip, width - first);
        std::copy_n(x + first, count, sum);
        for (std::size_t term = 1; term < terms; term++)
            for (std::size_t k = 0; k < count; k++)
                sum[k] += x[term * width + first + k];
        std::copy_n(sum, count, y + first);
    }
}

} // namespace

void sum_rows_cpu(const float* input, float* output, std::size_t output_rows, unsigned terms,
                  unsigned width, scratch (&)[2], const queue&)
{
    vectorised([=] {
        if (width == 1)
            return sum_narrow_rows<1>(input, output, terms, output_rows);
        if (width == 2)
            return sum_narrow_rows<2>(input, output, terms, output_rows);
        for (std::size_t row = 0; row < output_rows; row++)
            sum_wide_rows(input + row * terms * width, output + row * width, terms, width);
    });
}

} // namespace gr::cudsp::dsp
