// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arithmetic.h"
#include "device/launch.cuh"
#include "dsp/gather/gather.h"
#include "dsp/gather/row_copy.h"

namespace gr::cudsp::dsp
{
namespace
{
namespace row_copying
{

constexpr unsigned threads = 256, words_each = 4;

/// threadIdx.y and blockIdx.x count rows, so that short rows share a block.
template <class Word>
__global__ void __launch_bounds__(threads) copy_words(const row_copy job)
{
    const std::size_t row = std::size_t{blockIdx.x} * blockDim.y + threadIdx.y;
    if (row >= job.rows)
        return;
    Word* __restrict__ to = static_cast<Word*>(job.to) + row * (job.to_pitch / sizeof(Word));
    const Word* __restrict__ from =
        static_cast<const Word*>(job.from) + row * (job.from_pitch / sizeof(Word));
#pragma unroll words_each
    for (std::size_t i = blockIdx.y * blockDim.x + threadIdx.x; i < job.run / sizeof(Word);
         i += gridDim.y * blockDim.x)
        to[i] = from[i];
}

} // namespace row_copying
} // namespace

void copy_rows_cuda(const row_copy& job, const queue& on)
{
    using namespace row_copying;
    const std::size_t all = reinterpret_cast<std::size_t>(job.to) | job.to_pitch |
                            reinterpret_cast<std::size_t>(job.from) | job.from_pitch | job.run;
    with_word(all & -all, [&](auto word) {
        const std::size_t shares = ceil_div(job.run / sizeof(word), words_each);
        const unsigned across = std::min<std::size_t>(threads, next_power_of_two(shares));
        const dim3 block(across, threads / across);
        const dim3 grid(ceil_div(job.rows, block.y),
                        std::min<std::size_t>(ceil_div(shares, across), most_grid_rows));
        launch(copy_words<decltype(word)>, {grid, block}, on, job);
    });
}

} // namespace gr::cudsp::dsp
