// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/aligned_packet.h>

#include "core/divisor.h"
#include "device/launch.cuh"
#include "device/warp.cuh"
#include "dsp/elementwise/row_sums.h"

namespace gr::cudsp::dsp
{
namespace
{
namespace summing
{

constexpr unsigned threads = 256, batch = 8, most_terms_a_thread = 128;

template <int Floats>
using packet = aligned_packet<float, Floats>;

template <int Floats>
__device__ packet<Floats> operator+(const packet<Floats>& one, packet<Floats> other)
{
#pragma unroll
    for (int i = 0; i < Floats; i++)
        other.at[i] += one.at[i];
    return other;
}

/// Each group of `terms` rows is cut into `parts` of `part_terms`, and each part makes a row.
struct level {
    unsigned terms, part_terms, count;
    divisor width, parts;
};

/// threadIdx.y counts packets of the output, and the threads along x share one.
template <int Floats>
__global__ void __launch_bounds__(threads)
    sum_parts(const packet<Floats>* __restrict__ input, packet<Floats>* output, const level cut)
{
    const unsigned index = blockIdx.x * blockDim.y + threadIdx.y;
    const unsigned row = cut.width.quotient(index), width = cut.width.value;
    const unsigned first = cut.parts.remainder(row) * cut.part_terms;
    const unsigned end = index < cut.count ? min(first + cut.part_terms, cut.terms) : 0;
    input +=
        std::size_t{cut.parts.quotient(row)} * cut.terms * width + cut.width.remainder(index);
    packet<Floats> sum{};
    for (unsigned term = first + threadIdx.x; term < end; term += batch * blockDim.x) {
        packet<Floats> x[batch];
#pragma unroll
        for (unsigned k = 0; k < batch; k++)
            x[k] = term + k * blockDim.x < end ? input[(term + k * blockDim.x) * width]
                                               : packet<Floats>{};
        sum = sum + (((x[0] + x[1]) + (x[2] + x[3])) + ((x[4] + x[5]) + (x[6] + x[7])));
    }
#pragma unroll
    for (float& value : sum.at)
        value = total_of_lanes(value, blockDim.x);
    if (threadIdx.x == 0 && index < cut.count)
        output[index] = sum;
}

template <int Floats>
void enqueue(const float* input, float* output, std::size_t rows, unsigned terms,
             unsigned width, scratch (&partial)[2], const queue& on)
{
    for (int turn = 0;; turn = 1 - turn) {
        // Narrow rows are shared, so that a warp still reads neighbouring addresses.
        const unsigned sharers = std::max<std::size_t>(
            1, std::min(warp / next_power_of_two(width), next_power_of_two(terms + 1) / 8));
        const unsigned parts = ceil_div(terms, sharers * most_terms_a_thread);
        const level cut{terms, ceil_div(terms, parts), unsigned(rows * parts * width),
                        divisor(width), divisor(parts)};
        float* to =
            parts == 1 ? output : partial[turn].reserve<float>(on.where, Floats * cut.count);
        launch(sum_parts<Floats>,
               {ceil_div(cut.count, threads / sharers), {sharers, threads / sharers}}, on,
               reinterpret_cast<const packet<Floats>*>(input),
               reinterpret_cast<packet<Floats>*>(to), cut);
        if (parts == 1)
            return;
        input = to;
        terms = parts;
    }
}

} // namespace summing
} // namespace

void sum_rows_cuda(const float* input, float* output, std::size_t output_rows, unsigned terms,
                   unsigned width, scratch (&partial)[2], const queue& on)
{
    const auto suits = [&](unsigned floats) {
        return width % floats == 0 && is_aligned(input, 4 * floats) &&
               is_aligned(output, 4 * floats);
    };
    if (suits(4))
        summing::enqueue<4>(input, output, output_rows, terms, width / 4, partial, on);
    else if (suits(2))
        summing::enqueue<2>(input, output, output_rows, terms, width / 2, partial, on);
    else
        summing::enqueue<1>(input, output, output_rows, terms, width, partial, on);
}

} // namespace gr::cudsp::dsp
