// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/elementwise/row_sums.h"

#include "core/vectorised.h"

#include <algorithm>

namespace gr::cudsp::dsp
{
namespace
{

/// Several terms at a time, in lanes that fill a vector.
template <std::size_t Width>
void sum_narrow_rows(const float* x, float* y, std::size_t terms)
{
    constexpr std::size_t lanes = 16;
    const std::size_t count = terms * Width;
    double sum[Width] = {};
    std::size_t i = 0;
    if (count >= 2 * lanes) {
        double lane_sum[lanes] = {};
        for (; i + lanes <= count; i += lanes)
            for (std::size_t k = 0; k < lanes; k++)
                lane_sum[k] += x[i + k];
        for (std::size_t k = 0; k < lanes; k++)
            sum[k % Width] += lane_sum[k];
    }
    for (; i < count; i += Width)
        for (std::size_t k = 0; k < Width; k++)
            sum[k] += x[i + k];
    std::copy_n(sum, Width, y);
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
            for (std::size_t row = 0; row < output_rows; row++) {
                const float* x = input + row * terms * width;
                if (width == 1)
                    sum_narrow_rows<1>(x, output + row, terms);
                else if (width == 2)
                    sum_narrow_rows<2>(x, output + 2 * row, terms);
                else
                    sum_wide_rows(x, output + row * width, terms, width);
            }
        });
    if constexpr (CUDSP_HAVE_CUDA)
        sum_rows_cuda(input, output, output_rows, d_terms, d_width, d_partial, on);
}

} // namespace gr::cudsp::dsp
