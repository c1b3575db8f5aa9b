// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/aligned_packet.h>
#include <gr-cudsp/dsp/complex.h>

#include "core/arithmetic.h"
#include "device/launch.cuh"
#include "device/warp.cuh"
#include "dsp/filter/polyphase/kernels.h"

#include <cuda_pipeline.h>

/// What the CUDA kernels share.
namespace gr::cudsp::dsp::polyphase
{

__device__ inline void add_product(float& sum, float x, float tap) { sum = fmaf(x, tap, sum); }

__device__ inline void add_product(cf32& sum, cf32 x, float tap)
{
    sum.re = fmaf(x.re, tap, sum.re);
    sum.im = fmaf(x.im, tap, sum.im);
}

__device__ inline void add_product(cf32& sum, cf32 x, cf32 tap)
{
    add_product(sum, x, tap.re);
    add_product(sum, cf32{-x.im, x.re}, tap.im);
}

__device__ inline bool is_finite(float value) { return fabsf(value) < INFINITY; }
__device__ inline bool is_finite(cf32 value) { return is_finite(value.re + value.im); }

/// How many fill 16 bytes.
template <class T>
constexpr int per_vector = 16 / sizeof(T);

/// The true taps as [phase][k], and the plain sum that judges the tiled kernels.
template <class Tap>
struct exact_filter : geometry {
    const Tap* taps;

    /// Terms `first`, `first` + `step`, ... of output `index`.
    template <class Sample>
    __device__ Sample sum(const call<Sample>& work, std::int64_t index, int first,
                          int step) const
    {
        const std::int64_t position = work.position(*this, index), last = newest(position);
        const int phase = position - last * up, terms = length(phase);
        const Tap* row = taps + std::size_t(phase) * depth();
        const bool all_new = last + 1 >= terms;
        Sample total{};
        for (int k = first; k < terms;) {
            // Two levels keep the rounding errors of long sums small.
            const int stop = min(terms, k + 512 * step);
            Sample part{};
            if (all_new)
#pragma unroll 8
                for (; k < stop; k += step)
                    add_product(part, work.x.input[last - k], row[k]);
            else
#pragma unroll 4
                for (; k < stop; k += step)
                    add_product(part, work.x[last - k], row[k]);
            total = total + part;
        }
        return total;
    }
};

/// A filter too deep for one launch is applied in passes, which add to the output. That also
/// forms long sums in two levels.
struct pass {
    int first, count; ///< its share of the taps, in the kernel's own unit
    bool adds, is_last;
};

template <class Launch>
void in_passes(int total, int most, Launch launch_pass)
{
    for (int first = 0; first < total; first += most)
        launch_pass(
            pass{first, std::min(most, total - first), first > 0, first + most >= total});
}

/// The outputs of a block of threads: `rows` runs of `columns`, `step` apart.
struct output_tile {
    std::int64_t first;
    int rows, columns, step;
};

/// Writes value(i) to output `first` + i `step` for i < `count`, as far as the call has those.
/// Returns false if one of them may not be finite.
template <class Sample, class Value>
__device__ inline bool write_outputs(const call<Sample>& work, const pass& part,
                                     std::int64_t first, int step, int count, Value value)
{
    Sample probe{};
    if (!part.adds && first >= 0 && first + (count - 1) * step < work.outputs) {
        Sample* to = work.output + first;
#pragma unroll 4
        for (int i = 0; i < count; i++, to += step)
            probe = probe + (*to = value(i));
        return is_finite(probe);
    }
    // Earlier passes' sums are read in batches, so that their latencies overlap.
    constexpr int batch = 4;
#pragma unroll 1
    for (int i = 0; i < count; i += batch, first += batch * step) {
        const auto wanted = [&](int k) {
            return i + k < count &&
                   std::uint64_t(first + k * step) < std::uint64_t(work.outputs);
        };
        Sample earlier[batch];
#pragma unroll
        for (int k = 0; k < batch; k++)
            earlier[k] = part.adds && wanted(k) ? work.output[first + k * step] : Sample{};
#pragma unroll
        for (int k = 0; k < batch; k++)
            if (wanted(k))
                probe = probe + (work.output[first + k * step] = earlier[k] + value(i + k));
    }
    return is_finite(probe);
}

/// write_outputs() for a whole tile, staged in rows `pitch` apart.
template <class Sample>
__device__ inline bool write_tile(const call<Sample>& work, const pass& part,
                                  const output_tile& tile, const Sample* staged, int pitch,
                                  unsigned thread, unsigned threads)
{
    // Threads keep their column, so the loop needs no division.
    const unsigned row_step = threads / tile.columns, row = thread / tile.columns;
    const unsigned column = thread - row * tile.columns;
    staged += row * pitch + column;
    return row >= row_step ||
           write_outputs(work, part, tile.first + row * tile.step + column,
                         row_step * tile.step, ceil_div(tile.rows - row, row_step),
                         [=](int i) { return staged[i * row_step * pitch]; });
}

/// If the call's share of the tile is one aligned piece of whole vectors, their number; else 0.
template <class Sample>
__device__ inline unsigned vectors_of(const call<Sample>& work, const output_tile& tile)
{
    const unsigned count = min(work.outputs - tile.first, std::int64_t{tile.rows * tile.step});
    const bool fits = tile.columns == tile.step && tile.first >= 0 &&
                      count % per_vector<Sample> == 0 &&
                      is_aligned(work.output + tile.first, 16);
    return fits ? count / per_vector<Sample> : 0;
}

/// Puts an upsampler's sums in shared memory, in rows `pitch` apart: stores straight from the
/// registers would each write a few bytes of many cache lines. Returns false if one may not be
/// finite.
template <class Sample, int Run, int Phases>
__device__ inline bool stage(const Sample (&sums)[Run][Phases], Sample* to, int pitch)
{
    Sample probe{};
#pragma unroll
    for (int r = 0; r < Run; r++) {
        aligned_packet<Sample, Phases> row;
        // Adding zero copies the sums, which then need not lie in adjacent registers. That
        // leaves the compiler free to keep the multiply-adds' operands in different banks.
#pragma unroll
        for (int p = 0; p < Phases; p++)
            row.at[p] = sums[r][p] + Sample{};
        *reinterpret_cast<aligned_packet<Sample, Phases>*>(to + r * pitch) = row;
        // The phases of an input meet the same samples, so the first speaks for all.
        probe = probe + sums[r][0];
    }
    return is_finite(probe);
}

/// Computes again those outputs of the tile that are not finite.
template <class Sample, class Tap>
__device__ inline void recompute(const call<Sample>& work, const exact_filter<Tap>& exact,
                                 const output_tile& tile, int thread, int threads)
{
#pragma unroll 1
    for (int i = thread; i < tile.rows * tile.columns; i += threads) {
        const std::int64_t index =
            tile.first + std::int64_t{i / tile.columns} * tile.step + i % tile.columns;
        if (index >= 0 && index < work.outputs && !is_finite(work.output[index]))
            work.output[index] = exact.sum(work, index, 0, 1);
    }
}

/// Ends a tiled kernel: recompute(), unless every thread found its outputs `finite`.
template <class Sample, class Tap>
__device__ inline void repair(const call<Sample>& work, const exact_filter<Tap>& exact,
                              const pass& part, const output_tile& tile, bool finite,
                              int thread, int threads)
{
    if (part.is_last && __syncthreads_or(!finite))
        recompute(work, exact, tile, thread, threads);
}

/// Starts copying `count` samples, `step` apart from x[first] on, to places `to_step` apart in
/// shared memory. Past the input's end they are zero.
template <class Sample>
__device__ inline void fetch_samples(Sample* to, int to_step, const call<Sample>& work,
                                     std::int64_t first, int step, int count)
{
    if (first >= 0 && first + (count - 1) * step < work.inputs) {
        const Sample* from = work.x.input + first;
#pragma unroll 4
        for (int i = 0; i < count; i++, to += to_step, from += step)
            __pipeline_memcpy_async(to, from, sizeof(Sample));
        return;
    }
#pragma unroll 1
    for (; count > 0 && first < 0; count--, to += to_step, first += step)
        __pipeline_memcpy_async(to, work.x.address(first), sizeof(Sample));
    const Sample* from = work.x.input + first;
#pragma unroll 2
    for (; count > 0; count--, to += to_step, from += step) {
        if (from < work.x.input + work.inputs)
            __pipeline_memcpy_async(to, from, sizeof(Sample));
        else
            *to = Sample{};
    }
}

/// Starts copying to shared memory; the addresses and the size are multiples of 16 bytes.
template <class T>
__device__ inline void fetch_vectors(T* to, const T* from, unsigned count, int thread,
                                     int threads)
{
    const auto* source = reinterpret_cast<const float4*>(from);
#pragma unroll 1
    for (unsigned i = thread; i < count / per_vector<T>; i += threads)
        __pipeline_memcpy_async(reinterpret_cast<float4*>(to) + i, source + i, 16);
}

/// Starts copying x[first] and the samples after it, a whole number of vectors, to shared
/// memory.
template <class Sample>
__device__ inline void fetch_span(Sample* to, const call<Sample>& work, std::int64_t first,
                                  unsigned count, unsigned thread, unsigned threads)
{
    if (first >= 0 && first + count <= work.inputs && is_aligned(work.x.input + first, 16))
        fetch_vectors(to, work.x.input + first, count, thread, threads);
    else
        fetch_samples(to + thread, threads, work, first + thread, threads,
                      ceil_div(count - thread, threads));
}

/// sums[r][p] += sum over j < Chunk of x[r + j + 1] * taps[j][p], with all of it in registers.
/// Skipping x[0] lets a tile start a whole number of vectors before its first output.
template <int Chunk, class Sample, class Tap, int Run, int Phases>
__device__ inline void add_chunk(Sample (&sums)[Run][Phases], const Sample* x, const Tap* taps)
{
    const auto window = *reinterpret_cast<const aligned_packet<Sample, Run + Chunk>*>(x);
    const auto h = *reinterpret_cast<const aligned_packet<Tap, Chunk * Phases>*>(taps);
#pragma unroll
    for (int j = 0; j < Chunk; j++)
#pragma unroll
        for (int p = 0; p < Phases; p++)
#pragma unroll
            for (int r = 0; r < Run; r++)
                add_product(sums[r][p], window.at[r + j + 1], h.at[j * Phases + p]);
}

constexpr int short_chunk = 4;

/// Sums with more terms are formed in two levels, to keep rounding errors small.
constexpr int longest_sum = 1024;

/// The heart of the upsampler and the decimator: add_chunk() over `depth` taps, a multiple of
/// short_chunk. Both arrays are aligned to 16 bytes.
template <int Chunk, class Sample, class Tap, int Run, int Phases>
__device__ inline void slide(Sample (&sums)[Run][Phases], const Sample* x, const Tap* taps,
                             int depth)
{
#pragma unroll 1
    for (; depth >= Chunk; depth -= Chunk, x += Chunk, taps += Chunk * Phases)
        add_chunk<Chunk>(sums, x, taps);
#pragma unroll 1
    for (; depth; depth -= short_chunk, x += short_chunk, taps += short_chunk * Phases)
        add_chunk<short_chunk>(sums, x, taps);
}

/// The least length from `count` on that is an odd multiple of 16 bytes. Threads that read
/// vectors from rows of that pitch meet in no bank.
template <class T>
CUDSP_HOST_DEVICE constexpr int odd_pitch(int count)
{
    return (ceil_div(count, per_vector<T>) | 1) * per_vector<T>;
}

/// The length of equal passes, none over `most`, in multiples of `unit`.
inline int even_passes(int total, int most, int unit)
{
    return round_up(ceil_div(total, ceil_div(total, round_down(most, unit))), unit);
}

/// A kernel that is fast for some rates, once a call is large enough to fill the GPU.
template <class Sample, class Tap>
class tiled_kernel
{
public:
    virtual ~tiled_kernel() = default;

    /// Returns false, having done nothing, if the call does not suit it.
    virtual bool run(const call<Sample>& work, const exact_filter<Tap>& exact,
                     const queue& on) = 0;
};

/// With fewer tiles than this, spreading each sum over threads is quicker.
constexpr int fewest_tiles = 6;

template <class Sample>
std::int64_t all_outputs(const call<Sample>& work)
{
    return work.outputs * std::int64_t(work.streams);
}

/// False if the rows of a batch would leave much of such tiles empty.
template <class Sample>
bool fills_tiles(const call<Sample>& work, std::int64_t tile_outputs)
{
    return work.streams == 1 || 4 * work.outputs >= 3 * round_up(work.outputs, tile_outputs);
}

/// The threads, of `most`, with which equal tiles cover a row that has work for `wanted`.
inline unsigned even_share(std::int64_t wanted, unsigned most)
{
    return ceil_div(wanted, ceil_div(wanted, most));
}

template <class Sample, class Tap>
std::unique_ptr<tiled_kernel<Sample, Tap>> make_upsampler(const bank<Tap>& filter,
                                                          const device& gpu);

/// Null for filters that it cannot hold.
template <class Sample>
std::unique_ptr<tiled_kernel<Sample, float>> make_constant_upsampler(const bank<float>& filter,
                                                                     const device& gpu);

/// These two are null for cards and filters on which they would not be the fastest.
template <class Sample, class Tap>
std::unique_ptr<tiled_kernel<Sample, Tap>> make_tensor_upsampler(const bank<Tap>& filter,
                                                                 const device& gpu);
template <class Sample>
std::unique_ptr<tiled_kernel<Sample, float>> make_tensor_decimator(const bank<float>& filter,
                                                                   const device& gpu);

/// Null for rates that it cannot tile.
template <class Sample, class Tap>
std::unique_ptr<tiled_kernel<Sample, Tap>> make_decimator(const bank<Tap>& filter,
                                                          const device& gpu);

template <class Sample, class Tap>
std::unique_ptr<tiled_kernel<Sample, Tap>> make_resampler(const bank<Tap>& filter,
                                                          const device& gpu);

/// Instantiate one of the factories above: for real taps, or for all of CUDSP_FOR_FILTER_TYPES.
#define CUDSP_INSTANTIATE_FOR_REAL_TAPS(make)                                                  \
    template std::unique_ptr<tiled_kernel<float, float>> make(const bank<float>&,              \
                                                              const device&);                  \
    template std::unique_ptr<tiled_kernel<cf32, float>> make(const bank<float>&, const device&);
#define CUDSP_INSTANTIATE_FOR_ALL_TAPS(make)                                                   \
    CUDSP_INSTANTIATE_FOR_REAL_TAPS(make)                                                      \
    template std::unique_ptr<tiled_kernel<cf32, cf32>> make(const bank<cf32>&, const device&);

} // namespace gr::cudsp::dsp::polyphase
