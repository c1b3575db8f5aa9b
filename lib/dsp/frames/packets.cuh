// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/frames/border.h"

#include <cuda_pipeline.h>

/// Kernels move samples 16 bytes at a time wherever the addresses and the borders allow it.
namespace gr::cudsp::dsp
{

constexpr int packet_bytes = 16;

template <class T>
constexpr int packet_samples = packet_bytes / sizeof(T);

/// Starts to copy a packet of an extended row, from `position` on, to aligned shared memory.
template <class T>
__device__ inline void stage_packet(T* to, const T* row, const bordered_axis& axis,
                                    int position)
{
    const bordered_axis::stretch ahead = axis.stretch_at(position);
    if (ahead.step == 1 && ahead.length >= packet_samples<T>) {
        const T* from = row + ahead.source;
        if (is_aligned(from, packet_bytes)) {
            __pipeline_memcpy_async(to, from, packet_bytes);
        } else {
#pragma unroll
            for (int k = 0; k < packet_samples<T>; k++)
                __pipeline_memcpy_async(to + k, from + k, sizeof(T));
        }
        return;
    }
#pragma unroll 1
    for (int k = 0; k < packet_samples<T>; k++) {
        if (const int source = axis.source(position + k); source < 0)
            to[k] = T{};
        else
            __pipeline_memcpy_async(to + k, row + source, sizeof(T));
    }
}

/// The block starts to copy `rows` rows of `packets` packets of an extended frame, from column
/// `left` on. Tile row r is the frame's row row_at(r), or zeros if that is negative.
template <class RowAt>
__device__ inline void stage_tile(float* tile, int rows, int packets, const float* frame,
                                  const bordered_axis& x, int left, RowAt row_at)
{
    const int rows_at_once = blockDim.x / packets;
    const int packet = threadIdx.x % packets, first_row = threadIdx.x / packets;
    if (first_row >= rows_at_once)
        return;
    for (int row = first_row; row < rows; row += rows_at_once) {
        float* to = tile + 4 * (row * packets + packet);
        if (const int source = row_at(row); source < 0)
            *reinterpret_cast<float4*>(to) = {};
        else
            stage_packet(to, frame + source * x.size, x, left + 4 * packet);
    }
}

/// Returns when all that the block has staged has arrived.
__device__ inline void await_staging()
{
    __pipeline_commit();
    __pipeline_wait_prior(0);
    __syncthreads();
}

/// Writes a packet, or its first `room` samples if no more fit.
template <class T>
__device__ inline void store_packet(T* to, const float4& packet, int room)
{
    if (room >= packet_samples<T> && is_aligned(to, packet_bytes)) {
        *reinterpret_cast<float4*>(to) = packet;
        return;
    }
    const float reals[] = {packet.x, packet.y, packet.z, packet.w};
#pragma unroll
    for (int k = 0; k < 4; k++)
        if (k * packet_samples<T> / 4 < room)
            reinterpret_cast<float*>(to)[k] = reals[k];
}

} // namespace gr::cudsp::dsp
