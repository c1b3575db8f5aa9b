// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/queue.h"

#include <cstdint>

namespace gr::cudsp::dsp
{

/**
 * Moves bytes in runs. Run r of output p comes from
 *
 *     inputs[r mod ninputs] + (r / share) stride + p run.
 *
 * `share` is the number of inputs if there are several, and else how often each run repeats.
 */
struct gather {
    const void* const* inputs;
    std::size_t ninputs; ///< more than limits::interleaved_inputs only if deals()
    void* const* outputs;
    std::size_t noutputs;
    std::size_t run, stride, share;

    /// Each output gets `count` bytes of the pattern, from `first` on. Their sum is below 2^31,
    /// and only the bytes that are moved need exist.
    std::size_t first, count;

    CUDSP_API void enqueue(const queue& on) const;

    /// The largest power of two, up to 16, that divides every size and address.
    std::size_t word_bytes() const;

    /// Whether it gives whole rounds of one stream's runs to several ports, or the reverse.
    bool deals() const;
};

void gather_cpu(const gather& job, const queue& on);
void gather_cuda(const gather& job, const queue& on);

/// For a job that deals() among many ports.
void deal_cuda(const gather& job, const queue& on);

struct alignas(16) widest_word {
    std::uint64_t halves[2];
};

/// Calls visit() with a value of the type that moves so many bytes at once.
template <class Visit>
void with_word(std::size_t bytes, const Visit& visit)
{
    switch (bytes) {
    case 1:
        return visit(std::uint8_t{});
    case 2:
        return visit(std::uint16_t{});
    case 4:
        return visit(std::uint32_t{});
    case 8:
        return visit(std::uint64_t{});
    default:
        return visit(widest_word{});
    }
}

} // namespace gr::cudsp::dsp
