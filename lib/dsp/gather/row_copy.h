// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/queue.h"

namespace gr::cudsp::dsp
{

/// Copies a run from each of many rows. All its lengths are in bytes.
struct row_copy {
    void* to;
    std::size_t to_pitch;
    const void* from;
    std::size_t from_pitch;
    std::size_t run, rows;

    CUDSP_API void enqueue(const queue& on) const;
};

void copy_rows_cuda(const row_copy& job, const queue& on);

} // namespace gr::cudsp::dsp
