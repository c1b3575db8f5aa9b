// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/aligned_packet.h>
#include <gr-cudsp/dsp/limits.h>

#include "core/arithmetic.h"
#include "core/divisor.h"
#include "device/launch.cuh"
#include "dsp/gather/gather.h"

#include <algorithm>

namespace gr::cudsp::dsp
{
namespace
{
namespace gathering
{

constexpr unsigned threads = 256, most_outputs = 32;

/// A gather, counted in words.
template <class Word>
struct pattern {
    const Word* inputs[limits::interleaved_inputs];
    Word* outputs[most_outputs];
    bool has_one_input;
    std::uint32_t first_output, noutputs, first, count;
    divisor run, share;
    std::size_t stride;

    __device__ Word word(std::uint32_t port, std::uint32_t index) const
    {
        const std::uint32_t r = run.quotient(first + index);
        return inputs[has_one_input ? 0 : share.remainder(r)]
                     [share.quotient(r) * stride +
                      std::size_t{first_output + port} * run.value +
                      run.remainder(first + index)];
    }
};

/// A thread fills an aligned 16 bytes of each of its outputs. Threads along x share out the
/// ports, so that a warp reads few cache lines.
template <class Word>
__global__ void __launch_bounds__(threads)
    gather_words(const __grid_constant__ pattern<Word> job)
{
    constexpr int width = sizeof(widest_word) / sizeof(Word);
    using packet = aligned_packet<Word, width>;
    for (std::uint32_t port = threadIdx.x; port < job.noutputs; port += blockDim.x) {
        Word* output = job.outputs[port];
        const std::int64_t first =
            std::int64_t{blockIdx.x * blockDim.y + threadIdx.y} * width -
            int(reinterpret_cast<std::size_t>(output) / sizeof(Word) % width);
        if (first >= 0 && first + width <= job.count) {
            packet whole;
#pragma unroll
            for (int k = 0; k < width; k++)
                whole.at[k] = job.word(port, first + k);
            *reinterpret_cast<packet*>(output + first) = whole;
        } else {
            for (std::int64_t i = first < 0 ? 0 : first; i < first + width && i < job.count;
                 i++)
                output[i] = job.word(port, i);
        }
    }
}

template <class Word>
void enqueue(const gather& job, const queue& on)
{
    pattern<Word> words{};
    for (std::size_t port = 0; port < job.ninputs; port++)
        words.inputs[port] = static_cast<const Word*>(job.inputs[port]);
    words.has_one_input = job.ninputs == 1;
    words.first = job.first / sizeof(Word);
    words.count = job.count / sizeof(Word);
    words.run = divisor(job.run / sizeof(Word));
    words.share = divisor(job.share);
    words.stride = job.stride / sizeof(Word);
    const unsigned sharers =
        job.run > 32 || job.noutputs < 4 ? 1 : std::min<std::size_t>(job.noutputs, 8);
    const dim3 block(sharers, round_down(threads / sharers, 2)); // two packets fill a sector
    const unsigned blocks = ceil_div(ceil_div(job.count, sizeof(widest_word)) + 1, block.y);
    for (; words.first_output < job.noutputs; words.first_output += most_outputs) {
        words.noutputs = std::min<std::size_t>(most_outputs, job.noutputs - words.first_output);
        for (std::size_t port = 0; port < words.noutputs; port++)
            words.outputs[port] = static_cast<Word*>(job.outputs[words.first_output + port]);
        launch(gather_words<Word>, {blocks, block}, on, words);
    }
}

} // namespace gathering
} // namespace

void gather_cuda(const gather& job, const queue& on)
{
    // With many short runs, a warp of gather_words would use little of each cache line. With
    // few, most of a tile would be empty, which costs more the smaller its words are.
    const std::size_t least_ports = job.run >= 8 ? 12 : job.ninputs > 1 ? 17 : 25;
    const bool is_fine = job.ninputs * job.noutputs >= least_ports && job.run <= 32;
    if (job.deals() && (is_fine || job.ninputs > limits::interleaved_inputs))
        return deal_cuda(job, on);
    with_word(job.word_bytes(),
              [&](auto word) { gathering::enqueue<decltype(word)>(job, on); });
}

} // namespace gr::cudsp::dsp
