// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/aligned_packet.h>

#include "device/launch.cuh"
#include "device/warp.cuh"
#include "dsp/detection/extremes/search.h"

namespace gr::cudsp::dsp
{
namespace
{
namespace searching
{

constexpr unsigned threads = 256;

/// A thread has eight loads in flight: two of each of four short rows, or all of one long row.
constexpr int loads = 8, short_rows = 4;
constexpr unsigned part_packets = 2 * loads * warp;

/// A long row is cut into parts, whose winners are the row of the next level.
template <class T>
struct level {
    port_addresses inputs;
    unsigned ninputs, packets, parts;
    std::size_t units; ///< rows times parts
    candidate* next;   ///< null in the last level
    winners<T> to;
};

__device__ inline candidate better(candidate a, candidate b) { return a < b ? b : a; }

/// The best of the values that one thread reads of one input, in rising order of their index.
/// If none beats the worst value, the row's first sample is at least as good, and comes first.
template <class T, class Input>
struct leader {
    using value = std::conditional_t<std::is_integral_v<Input>, std::int32_t, float>;
    value best = std::is_integral_v<Input> ? value(INT32_MIN) : value(-INFINITY);
    unsigned element = 0;

    /// Samples are compared as they are, or negated, which costs less than their keys.
    __device__ void meet(Input x, unsigned index, const ranking<T>& order)
    {
        value own = x;
        if constexpr (std::is_integral_v<Input>)
            own ^= order.reversal;
        else
            own *= order.reversal ? -1.0F : 1.0F;
        element = own > best ? index : element;
        best = own > best ? own : best;
    }

    __device__ candidate result(const winners<T>& to, unsigned port) const
    {
        return candidate_of(ranking<value>{0}.key_of(best), to.place_of(element, port));
    }
};

template <class T>
struct leader<T, candidate> {
    candidate best = INT64_MIN;

    __device__ void meet(candidate x, unsigned, const ranking<T>&) { best = better(best, x); }
    __device__ candidate result(const winners<T>&, unsigned) const { return best; }
};

/// The threads along x share a unit. Loads past an end repeat the last, which changes nothing.
template <class T, class Input, int Width, int Rows>
__global__ void __launch_bounds__(threads) search_parts(const __grid_constant__ level<T> cut)
{
    using packet = aligned_packet<Input, Width>;
    constexpr int batch = loads / Rows;
    const std::size_t first_unit = std::size_t{blockIdx.x} * blockDim.y * Rows + threadIdx.y;
    std::size_t starts[Rows];
    unsigned begin = 0;
    candidate best[Rows];
#pragma unroll
    for (int r = 0; r < Rows; r++) {
        const std::size_t unit = min(first_unit + r * blockDim.y, cut.units - 1);
        starts[r] = (Rows > 1 ? unit : unit / cut.parts) * cut.packets;
        begin = Rows > 1 ? 0 : unit % cut.parts * part_packets;
        best[r] = INT64_MIN;
    }
    const unsigned end = min(begin + part_packets, cut.packets);
    for (unsigned port = 0; port < cut.ninputs; port++) {
        const packet* input = cut.inputs.template of<const packet>(port);
        leader<T, Input> leaders[Rows];
        for (unsigned i = begin + threadIdx.x; i < end; i += batch * blockDim.x) {
            const auto index = [&](int k) { return min(i + k * blockDim.x, end - 1); };
            packet x[Rows][batch];
#pragma unroll
            for (int k = 0; k < loads; k++)
                x[k / batch][k % batch] = input[starts[k / batch] + index(k % batch)];
#pragma unroll
            for (int r = 0; r < Rows; r++) {
                if constexpr (std::is_floating_point_v<Input>)
                    if ((i | port) == 0 && isnan(x[r][0].at[0]))
                        best[r] = candidate_of(cut.to.order.first_key_of(x[r][0].at[0]), 0);
#pragma unroll
                for (int k = 0; k < batch * Width; k++)
                    leaders[r].meet(x[r][k / Width].at[k % Width],
                                    index(k / Width) * Width + k % Width, cut.to.order);
            }
        }
#pragma unroll
        for (int r = 0; r < Rows; r++)
            best[r] = better(best[r], leaders[r].result(cut.to, port));
    }
#pragma unroll
    for (int r = 0; r < Rows; r++) {
        for (unsigned bit = 1; bit < blockDim.x; bit *= 2)
            best[r] = better(best[r], from_partner(best[r], bit));
        const std::size_t unit = first_unit + r * blockDim.y;
        if (threadIdx.x != 0 || unit >= cut.units)
            continue;
        if (cut.next)
            cut.next[unit] = best[r];
        else
            cut.to.store(unit, best[r]);
    }
}

template <class T, class Input, int Width>
void enqueue(level<T> cut, std::size_t rows, search_memory& memory, int turn, const queue& on)
{
    cut.parts = ceil_div(cut.packets, part_packets);
    cut.units = rows * cut.parts;
    cut.next = cut.parts > 1 ? memory.candidates[turn].reserve<candidate>(on.where, cut.units)
                             : nullptr;
    const bool is_short = cut.packets <= (Width > 1 ? part_packets / 4 : part_packets);
    const unsigned sharers =
        std::clamp<std::size_t>(next_power_of_two(cut.packets) / (Width > 1 ? 2 : 4), 1, warp);
    const unsigned units_a_block = threads / sharers * (is_short ? short_rows : 1);
    launch(
        is_short ? search_parts<T, Input, Width, short_rows> : search_parts<T, Input, Width, 1>,
        {unsigned(ceil_div(cut.units, units_a_block)), {sharers, threads / sharers}}, on, cut);
    if (cut.next)
        enqueue<T, candidate, 1>({{{cut.next}, nullptr}, 1, cut.parts, 0, 0, nullptr, cut.to},
                                 rows, memory, 1 - turn, on);
}

} // namespace searching
} // namespace

template <class T>
void search_cuda(const search_job<T>& job, search_memory& memory, const queue& on)
{
    constexpr int width = 16 / sizeof(T);
    const unsigned ninputs = job.to.ninputs.value;
    const bool has_packets =
        job.vlen % width == 0 && std::all_of(job.inputs, job.inputs + ninputs,
                                             [](auto input) { return is_aligned(input, 16); });
    (has_packets
         ? searching::enqueue<T, T, width>
         : searching::enqueue<T, T, 1>)({memory.inputs.send(job.inputs, ninputs, on), ninputs,
                                         unsigned(has_packets ? job.vlen / width : job.vlen), 0,
                                         0, nullptr, job.to},
                                        job.rows, memory, 0, on);
}

template void search_cuda(const search_job<float>&, search_memory&, const queue&);
template void search_cuda(const search_job<std::int32_t>&, search_memory&, const queue&);
template void search_cuda(const search_job<std::int16_t>&, search_memory&, const queue&);

} // namespace gr::cudsp::dsp
