// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/input_history.h"
#include "dsp/spectral/banks/channel_ports.h"
#include "dsp/spectral/fft/fft_plan.h"

namespace gr::cudsp::dsp
{

/**
 * The filters of a bank, one for each of `width` columns. Step m makes a row:
 *
 *     row[(p + turn(m)) mod width] = sum over j < depth of taps[j][p] x[start(m) + j stride +
 * p]
 */
struct branch_sums {
    /// On the CPU each tap stands twice, for I and Q, and a row goes on with so many of its
    /// own.
    static constexpr unsigned cpu_strip = 32;

    stream_view<cf32> x;
    std::int64_t first;
    std::size_t steps;
    const float* taps;
    unsigned width, depth, hop, stride;
    unsigned first_turn;
    unsigned even_shift, odd_shift; ///< for a synthesizer whose rows are twice as wide
    std::size_t streams = 1;

    CUDSP_HOST_DEVICE std::int64_t start(std::size_t step) const
    {
        return first + std::int64_t(step * hop + (step % 2 ? odd_shift : even_shift));
    }

    CUDSP_HOST_DEVICE unsigned turn(std::size_t step) const
    {
        return hop % width ? (first_turn + unsigned(step % width) * hop) % width : first_turn;
    }

    /// Whether steps that are a stride apart share their columns.
    CUDSP_HOST_DEVICE bool slides() const
    {
        return even_shift == odd_shift && stride % hop == 0;
    }
};

/// A bank's output: `rows` that lie one after another or, if that is null, `columns`.
struct channel_outputs {
    cf32* rows;
    channel_columns columns;
    std::size_t pitch = 0; ///< of the streams, in either
};

void channelize_cpu(fft_plan& plan, const branch_sums& sums, const channel_outputs& outputs,
                    scratch& seam, const queue& on);
void channelize_cuda(fft_plan& plan, const branch_sums& sums, const channel_outputs& outputs,
                     scratch&, const queue& on);

/// The two halves of a synthesizer.
void transform_columns_cpu(fft_plan& plan, const channel_columns& columns, cf32* rows,
                           std::size_t count, const queue& on);
void transform_columns_cuda(fft_plan& plan, const channel_columns& columns, cf32* rows,
                            std::size_t count, const queue& on);
void sum_branches_cpu(const branch_sums& sums, cf32* rows, scratch& seam, const queue& on);
void sum_branches_cuda(const branch_sums& sums, cf32* rows, scratch&, const queue& on);

} // namespace gr::cudsp::dsp
