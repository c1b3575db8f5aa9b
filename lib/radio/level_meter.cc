// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/level_meter.h"

#include <cmath>

namespace gr::cudsp::radio
{

void level_meter::add(const void* values, std::size_t count)
{
    float sum = 0;
    unsigned over = 0;
#pragma omp simd reduction(+ : sum, over)
    for (std::size_t n = 0; n < count; n++) {
        using loose_float [[gnu::aligned(1), gnu::may_alias]] = float;
        const float i = static_cast<const loose_float*>(values)[2 * n],
                    q = static_cast<const loose_float*>(values)[2 * n + 1];
        sum += i * i + q * q;
        over += (std::abs(i) > 1) | (std::abs(q) > 1);
    }
    energy += std::isfinite(sum) ? sum : 0;
    samples += count;
    clipped += over;
}

} // namespace gr::cudsp::radio
