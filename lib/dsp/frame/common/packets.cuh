// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/frame/common/border.h"

#include <cuda_pipeline.h>

/// Kernels move samples 16 bytes at a time wherever the addresses and the borders allow it.
namespace gr::cudsp::dsp
{

constexpr int packet_bytes = 16;

/// What the L2 cache delivers at once. Asynchronous copies bypass L1, so an even and an odd
/// thread should share each sector: otherwise some are fetched twice.
constexpr int sector_bytes = 32;

template <class T>
constexpr int packet_samples = packet_bytes / sizeof(T);

/// Where in its packet a sample lies.
template <class T>
__device__ inline int packet_phase(const T* sample, int offset = 0)
{
    return (reinterpret_cast<std::size_t>(sample) / sizeof(T) + offset) % packet_samples<T>;
}

/// `lanes` threads start to copy from[0], from[step], ... to shared memory.
template <class T>
__device__ inline void stage_stretch(T* to, const T* from, int step, int length, int lane,
                                     int lanes)
{
    constexpr int packet = packet_samples<T>;
    int head = 0, body = 0;
    if (step == 1 && packet_phase(to) == packet_phase(from)) {
        head = min(length, (packet - packet_phase(to)) & (packet - 1));
        body = (length - head) & -packet;
    }
    const int turn =
        is_aligned(from + head, sector_bytes) ? lane : (lane + lanes - 1) & (lanes - 1);
#pragma unroll 1
    for (int i = head + turn * packet; i < head + body; i += lanes * packet)
        __pipeline_memcpy_async(to + i, from + i, packet_bytes);
#pragma unroll 1
    for (int k = lane; k < length - body; k += lanes) {
        const int i = k < head ? k : k + body;
        __pipeline_memcpy_async(to + i, from + i * step, sizeof(T));
    }
}

/// `lanes` threads, a power of two, start to copy `count` positions of an extended row, from
/// `first` on, to shared memory. Packets are used where the two sides have the same
/// packet_phase().
template <class T>
__device__ inline void stage_row(T* to, const T* row, const bordered_axis& axis, int first,
                                 int count, int lane, int lanes)
{
    while (count > 0) {
        const bordered_axis::stretch ahead = axis.stretch_at(first);
        const int length = min(ahead.length, count);
        if (ahead.step == 0) {
            const T edge = ahead.source < 0 ? T{} : row[ahead.source];
            for (int i = lane; i < length; i += lanes)
                to[i] = edge;
        } else {
            stage_stretch(to, row + ahead.source, ahead.step, length, lane, lanes);
        }
        to += length;
        first += length;
        count -= length;
    }
}

/// Starts to copy from[index] to shared memory, or a zero if the index is negative.
__device__ inline void stage_sample(float* to, const float* from, int index)
{
    if (index < 0)
        *to = 0;
    else
        __pipeline_memcpy_async(to, from + index, sizeof(float));
}

/// The block starts to copy `rows` rows of `packets` packets of an extended frame, from column
/// `left` on. Tile row r is the frame's row row_at(r), or zeros if that is negative.
template <class RowAt>
__device__ inline void stage_tile(float* tile, int rows, int packets, const float* frame,
                                  const bordered_axis& x, int left, RowAt row_at)
{
    const int rows_at_once = blockDim.x / packets;
    const int first_row = threadIdx.x / packets, first = left + threadIdx.x % packets * 4;
    if (first_row >= rows_at_once)
        return;
    // A thread stays in its four columns, so it looks at their border only once.
    const bool inside = first >= 0 && first + 4 <= x.size;
    int columns[] = {first, first + 1, first + 2, first + 3};
    if (!inside) {
#pragma unroll
        for (int& column : columns)
            column = x.source(column);
    }
    float* to = tile + 4 * threadIdx.x;
#pragma unroll 1
    for (int r = first_row; r < rows; r += rows_at_once, to += 4 * packets * rows_at_once) {
        const int source = row_at(r);
        if (source < 0) {
            *reinterpret_cast<float4*>(to) = {};
            continue;
        }
        const float* row = frame + source * x.size;
        if (inside && packet_phase(row, first) == 0) {
            __pipeline_memcpy_async(to, row + first, packet_bytes);
        } else {
#pragma unroll
            for (int k = 0; k < 4; k++)
                stage_sample(to + k, row, columns[k]);
        }
    }
}

/// Writes a packet, or its first `room` samples if no more fit.
template <class T>
__device__ inline void store_packet(T* to, const float4& packet, int room)
{
    if (room >= packet_samples<T> && is_aligned(to, packet_bytes)) {
        // A plain assignment is split into four stores, to share them with the other path.
        __stwb(reinterpret_cast<float4*>(to), packet);
        return;
    }
    const float reals[] = {packet.x, packet.y, packet.z, packet.w};
#pragma unroll
    for (int k = 0; k < 4; k++)
        if (k * packet_samples<T> / 4 < room)
            reinterpret_cast<float*>(to)[k] = reals[k];
}

} // namespace gr::cudsp::dsp
