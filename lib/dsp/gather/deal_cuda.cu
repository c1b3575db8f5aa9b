// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arithmetic.h"
#include "core/divisor.h"
#include "device/launch.cuh"
#include "dsp/gather/gather.h"

#include <algorithm>

namespace gr::cudsp::dsp
{
namespace
{
namespace dealing
{

constexpr unsigned threads = 256, ports_a_launch = 256, tile_columns = 32;

/// A round is a row of words, in which each port has a run.
template <class Word>
struct table {
    Word* ports[ports_a_launch];
    Word* rows;
    std::size_t row_words;
    std::uint32_t columns, count;
    divisor run, tiles_across;
};

/// A tile turns in shared memory, so that a warp's addresses are neighbours on both sides.
template <class Word>
struct tile {
    static constexpr unsigned each = sizeof(Word) > 8 ? 4 : sizeof(Word) > 4 ? 8 : 16;
    static constexpr unsigned rows = threads * each / tile_columns;

    template <bool OfPorts>
    __device__ static uint2 column_and_row(unsigned k)
    {
        const unsigned i = k * threads + threadIdx.x;
        return OfPorts ? uint2{i / rows, i % rows} : uint2{i % tile_columns, i / tile_columns};
    }

    /// Null outside the table.
    template <bool OfPorts>
    __device__ static Word* address(const table<Word>& job, unsigned k)
    {
        const uint2 own = column_and_row<OfPorts>(k);
        const unsigned column = job.tiles_across.remainder(blockIdx.x) * tile_columns + own.x;
        const unsigned row = job.tiles_across.quotient(blockIdx.x) * rows + own.y;
        if (column >= job.columns || row >= job.count)
            return nullptr;
        return OfPorts ? job.ports[job.run.quotient(column)] +
                             (row * job.run.value + job.run.remainder(column))
                       : job.rows + row * job.row_words + column;
    }
};

template <class Word, bool Joins>
__global__ void __launch_bounds__(threads) deal_tiles(const __grid_constant__ table<Word> job)
{
    using shape = tile<Word>;
    __shared__ Word turning[shape::rows][tile_columns + 1];
    Word words[shape::each];
#pragma unroll
    for (unsigned k = 0; k < shape::each; k++) {
        const Word* from = shape::template address<Joins>(job, k);
        words[k] = from ? *from : Word{};
    }
#pragma unroll
    for (unsigned k = 0; k < shape::each; k++) {
        const uint2 own = shape::template column_and_row<Joins>(k);
        turning[own.y][own.x] = words[k];
    }
    __syncthreads();
#pragma unroll
    for (unsigned k = 0; k < shape::each; k++) {
        const uint2 own = shape::template column_and_row<!Joins>(k);
        if (Word* to = shape::template address<!Joins>(job, k))
            *to = turning[own.y][own.x];
    }
}

template <class Word, bool Joins>
void enqueue(const gather& job, const queue& on)
{
    const auto words = [](const void* port) {
        return static_cast<Word*>(const_cast<void*>(port));
    };
    const void* const* ports = Joins ? job.inputs : job.outputs;
    const std::size_t nports = job.ninputs * job.noutputs, run = job.run / sizeof(Word);
    table<Word> part{};
    part.row_words = nports * run;
    part.count = job.count / (job.run * job.ninputs);
    part.run = divisor(run);
    for (std::size_t first = 0; first < nports; first += ports_a_launch) {
        const std::size_t count = std::min<std::size_t>(ports_a_launch, nports - first);
        std::transform(ports + first, ports + first + count, part.ports, words);
        part.rows = words(Joins ? *job.outputs : *job.inputs) + first * run;
        part.columns = count * run;
        part.tiles_across = divisor(ceil_div(part.columns, tile_columns));
        launch(deal_tiles<Word, Joins>,
               {part.tiles_across.value * ceil_div(part.count, tile<Word>::rows), threads}, on,
               part);
    }
}

} // namespace dealing
} // namespace

void deal_cuda(const gather& job, const queue& on)
{
    with_word(job.word_bytes(), [&](auto word) {
        using Word = decltype(word);
        if (job.ninputs > 1)
            dealing::enqueue<Word, true>(job, on);
        else
            dealing::enqueue<Word, false>(job, on);
    });
}

} // namespace gr::cudsp::dsp
