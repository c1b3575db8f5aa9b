// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/queue.h"
#include "dsp/scratch.h"

namespace gr::cudsp::dsp
{

/// Sum each `terms` rows of `width` floats into one. The error does not grow with the terms.
void sum_rows_cpu(const float* input, float* output, std::size_t output_rows, unsigned terms,
                  unsigned width, scratch (&)[2], const queue&);
void sum_rows_cuda(const float* input, float* output, std::size_t output_rows, unsigned terms,
                   unsigned width, scratch (&partial)[2], const queue& on);

} // namespace gr::cudsp::dsp
