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

/// Enqueues a row_copy whose lengths count values of T.
template <class T>
void copy_rows(T* to, std::size_t to_pitch, const T* from, std::size_t from_pitch,
               std::size_t run, std::size_t rows, const queue& on)
{
    constexpr std::size_t bytes = sizeof(T);
    row_copy{to, to_pitch * bytes, from, from_pitch * bytes, run * bytes, rows}.enqueue(on);
}

void copy_rows_cuda(const row_copy& job, const queue& on);

} // namespace gr::cudsp::dsp
