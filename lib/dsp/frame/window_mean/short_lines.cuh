// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/memory.h>

#include "dsp/frame/window_mean/range_sums.cuh"

/// On a line of a few samples, each output is a weighted sum of at most all of them, whatever
/// the radius and the border.
namespace gr::cudsp::dsp
{

constexpr int longest_short_line = 36;

struct alignas(8) weighted_input {
    int input;
    float weight;
};

/// The terms of each output, as [term][output]. Outputs with fewer are padded with weight 0.
inline std::vector<weighted_input> line_terms(const axis_mean& plan)
{
    const int size = plan.axis.size;
    std::vector<weighted_input> terms;
    for (int output = 0; output < size; output++) {
        std::vector<double> weights(size, plan.total_weight);
        for (int k = 0; k < plan.length; k++)
            if (const int input = plan.axis.source(output + plan.first + k); input >= 0)
                weights[input] += plan.scale;
        weights.front() += plan.edge_weight;
        weights.back() += plan.edge_weight;
        for (int input = 0, term = 0; input < size; input++)
            if (weights[input] != 0) {
                terms.resize(std::max<std::size_t>(terms.size(), (term + 1) * size));
                terms[term++ * size + output] = {input, float(weights[input])};
            }
    }
    return terms;
}

/// Samples are [frames][size][inner]. A thread makes the same output in several frames,
/// `stride` samples apart.
struct short_lines {
    static constexpr unsigned threads = 256, own_frames = 8;

    unsigned size, inner, samples, stride;
    const weighted_input* terms;
    unsigned term_count;
};

template <class T>
__global__ void __launch_bounds__(short_lines::threads)
    average_short_lines(const T* __restrict__ input, T* __restrict__ output, short_lines lines)
{
    const unsigned first = blockIdx.x * short_lines::threads + threadIdx.x;
    if (first >= lines.stride)
        return;
    const unsigned place = first / lines.inner % lines.size;
    T sums[short_lines::own_frames] = {};
#pragma unroll 1
    for (unsigned i = place; i < lines.term_count; i += lines.size) {
        const weighted_input term = lines.terms[i];
        if (term.weight == 0) // 0 times a NaN outside the window would be NaN
            break;
        const unsigned from = first + (term.input - place) * lines.inner;
#pragma unroll
        for (unsigned k = 0; k < short_lines::own_frames; k++)
            sums[k] =
                sums[k] + input[min(from + k * lines.stride, lines.samples - 1)] * term.weight;
    }
#pragma unroll
    for (unsigned k = 0; k < short_lines::own_frames; k++)
        if (first + k * lines.stride < lines.samples)
            output[first + k * lines.stride] = sums[k];
}

/// A frame is `inner` lines, side by side.
template <class T>
class cuda_short_mean final : public frame_kernel
{
public:
    cuda_short_mean(const axis_mean& plan, unsigned inner, const device& where)
        : d_size(plan.axis.size), d_inner(inner), d_terms(where, line_terms(plan))
    {
    }

    void run(const void* input, void* output, int frames, const queue& on) override
    {
        const unsigned frame = d_size * d_inner;
        const short_lines lines{
            d_size,         d_inner,
            frames * frame, ceil_div(frames, short_lines::own_frames) * frame,
            d_terms.data(), unsigned(d_terms.size())};
        launch(average_short_lines<T>,
               {ceil_div(lines.stride, short_lines::threads), short_lines::threads}, on,
               static_cast<const T*>(input), static_cast<T*>(output), lines);
    }

private:
    unsigned d_size, d_inner;
    array<weighted_input> d_terms;
};

} // namespace gr::cudsp::dsp
