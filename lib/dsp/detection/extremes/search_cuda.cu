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
constexpr unsigned longest_short_row = 128, part_packets = 2 * loads * warp;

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

/// The threads along x share a unit. Loads past an end repeat the last, which changes nothing.
template <class T, class Input, int Width, int Rows>
__global__ void __launch_bounds__(threads) search_parts(const __grid_constant__ level<T> cut)
{
    using packet = aligned_packet<Input, Width>;
    constexpr int batch = loads / Rows;
    constexpr bool reads_samples = std::is_same_v<Input, T>;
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
        for (unsigned i = begin + threadIdx.x; i < end; i += batch * blockDim.x) {
            packet x[Rows][batch];
#pragma unroll
            for (int k = 0; k < loads; k++)
                x[k / batch][k % batch] =
                    input[starts[k / batch] + min(i + k % batch * blockDim.x, end - 1)];
#pragma unroll
            for (int k = 0; k < loads; k++) {
                const Input* at = x[k / batch][k % batch].at;
                candidate own = INT64_MIN;
                if constexpr (reads_samples) {
                    const ranking<T> order = cut.to.order;
                    const unsigned index = min(i + k % batch * blockDim.x, end - 1);
                    const bool is_first = k % batch == 0 && (index | port) == 0;
                    int key = is_first ? order.first_key_of(*at) : order.key_of(*at), lead = 0;
#pragma unroll
                    for (int j = 1; j < Width; j++) {
                        lead = order.key_of(at[j]) > key ? j : lead;
                        key = max(key, order.key_of(at[j]));
                    }
                    own = candidate_of(key, cut.to.place_of(index * Width + lead, port));
                } else {
                    own = *at;
                }
                best[k / batch] = better(best[k / batch], own);
            }
        }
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
    const bool is_short = cut.packets <= longest_short_row;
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
