// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/queue.h"
#include "dsp/scratch.h"

namespace gr::cudsp::dsp
{

/// Sums each `terms` rows of `width` floats into one. The error does not grow with the terms.
class CUDSP_API row_sums
{
public:
    row_sums(std::size_t terms, std::size_t width) : d_terms(terms), d_width(width) {}

    void process(const float* input, float* output, std::size_t output_rows, const queue& on);

private:
    std::size_t d_terms, d_width;
    scratch d_partial[2];
};

void sum_rows_cuda(const float* input, float* output, std::size_t output_rows, unsigned terms,
                   unsigned width, scratch (&partial)[2], const queue& on);

} // namespace gr::cudsp::dsp
