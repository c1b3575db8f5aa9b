// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/elementwise/row_sums.h"

#include "core/vectorised.h"

#include <algorithm>

namespace gr::cudsp::dsp
{
namespace
{

constexpr std::size_t lanes = 16;

/// Several terms at a time, in lanes that fill a vector. `Rows` sums advance together, since
/// each addition waits for the last one to its sum.
template <std::size_t Width, std::size_t Rows>
void sum_narrow_rows(const float* x, float* y, std::size_t terms)
{
    const std::size_t count = terms * Width;
    double sum[Rows * Width] = {};
    std::size_t i = 0;
    if (Rows == 1 && count >= 2 * lanes) {
        double lane_sum[lanes] = {};
        for (; i + lanes <= count; i += lanes)
            for (std::size_t k = 0; k < lanes; k++)
                lane_sum[k] += x[i + k];
        for (std::size_t k = 0; k < lanes; k++)
            sum[k % Width] += lane_sum[k];
    }
    for (; i < count; i += Width)
        for (std::size_t k = 0; k < Rows * Width; k++)
            sum[k] += x[k / Width * count + i + k % Width];
    std::copy_n(sum, Rows * Width, y);
}

template <std::size_t Width>
void sum_all_narrow_rows(const float* x, float* y, std::size_t terms, std::size_t rows)
{
    constexpr std::size_t together = 8 / Width;
    std::size_t row = 0;
    for (; terms * Width < 2 * lanes && row + together <= rows; row += together)
        sum_narrow_rows<Width, together>(x + row * terms * Width, y + row * Width, terms);
    for (; row < rows; row++)
        sum_narrow_rows<Width, 1>(x + row * terms * Width, y + row * Width, terms);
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

void row_sums::process(const float* input, float* output, std::size_t output_rows,
                       const queue& on)
{
    if (!on.where.is_gpu())
        return vectorised([=, terms = d_terms, width = d_width] {
            if (width == 1)
                return sum_all_narrow_rows<1>(input, output, terms, output_rows);
            if (width == 2)
                return sum_all_narrow_rows<2>(input, output, terms, output_rows);
            for (std::size_t row = 0; row < output_rows; row++)
                sum_wide_rows(input + row * terms * width, output + row * width, terms, width);
        });
    if constexpr (CUDSP_HAVE_CUDA)
        sum_rows_cuda(input, output, output_rows, d_terms, d_width, d_partial, on);
}

} // namespace gr::cudsp::dsp
