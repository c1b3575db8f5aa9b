// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/interruption.h"
#include "core/vectorised.h"
#include "device/queue.h"
#include "device/runtime.h"
#include "device/streams.h"

namespace gr::cudsp::dsp
{

/// batch_cuda.cu has one for each kind of job.
template <class Job>
void run_jobs_cuda(const Job& job, int columns, int rows, const queue& on);

template <class Job>
void run_jobs_cpu(const Job& job, int columns, int rows, const queue&)
{
    for (int row = 0; row < rows; row++) {
        interruption_point(columns);
        vectorised([&] {
            for (int column = 0; column < columns; column++)
                job(column, row);
        });
    }
}

/// Calls job(column, row) for each of them, in any order: on a GPU, each in a thread. There
/// may be most_grid_rows rows.
template <class Job>
void run_jobs(const Job& job, int columns, int rows, const queue& on)
{
    CUDSP_KERNEL(on.where, run_jobs, <Job>)(job, columns, rows, on);
}

} // namespace gr::cudsp::dsp
