// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/polyphase/slices.cuh"

/**
 * The upsampler on tensor cores. The rows are 16 phases, or the real and imaginary taps of 8.
 * The columns are the windows of 4 neighbouring inputs on each of 2 rails, which are I and Q,
 * or two halves of a real tile. The inputs 16 later have the same samples one step earlier, so
 * a warp keeps to inputs 16 apart, and loads few samples for its products.
 */
namespace gr::cudsp::dsp::polyphase
{
namespace
{
namespace tensor_upsampling
{

using namespace sliced;

constexpr int warps = 4, threads = warp * warps, rails = 2;
constexpr int rail_rows = 512, deepest = 256, places = rail_rows + deepest;

/// A warp makes this many products from each load of the samples and the taps.
constexpr int run = 8;

template <class Tap>
constexpr int phases = 16 / parts_of<Tap>;

/// The inputs of a block.
template <class Sample>
constexpr int tile_rows = (parts_of<Sample> == 1 ? rails : 1) * rail_rows;

/// Place i holds the slices of sample i and of its successor, for each rail.
using place = aligned_packet<unsigned, rails>;

template <class Sample>
__device__ inline void slice_inputs(place (&tile)[slices][places], const call<Sample>& work,
                                    std::int64_t first, int count)
{
    constexpr int each = ceil_div(places, threads);
    const bool inside = first >= 0 && first + tile_rows<Sample> + deepest < work.inputs;
    float2 pairs[each][rails];
    const auto load = [&](auto x) {
#pragma unroll
        for (int k = 0; k < each; k++)
            if (const int i = k * threads + threadIdx.x; i < count) {
                if constexpr (parts_of<Sample> == 1) {
                    pairs[k][0] = {x(i), x(i + 1)};
                    pairs[k][1] = {x(i + rail_rows), x(i + rail_rows + 1)};
                } else {
                    const cf32 older = x(i), newer = x(i + 1);
                    pairs[k][0] = {older.re, newer.re};
                    pairs[k][1] = {older.im, newer.im};
                }
            }
    };
    if (inside)
        load([&](int i) { return work.x.input[first + i]; });
    else
        load([&](int i) { return first + i < work.inputs ? work.x[first + i] : Sample{}; });
#pragma unroll
    for (int k = 0; k < each; k++)
        if (const int i = k * threads + threadIdx.x; i < count)
#pragma unroll
            for (int slice = 0; slice < slices; slice++)
                tile[slice][i] = {take_slice(pairs[k][0]), take_slice(pairs[k][1])};
}

/// A lane's terms are 2t, 2t + 1, 2t + 8 and 2t + 9, and `x` is the first of them.
template <int Steps, class Take>
__device__ inline void multiply(const lane_taps (&h)[Steps], const unsigned* x, Take take)
{
    lane_samples samples[run + Steps - 1];
#pragma unroll
    for (int p = 0; p < run + Steps - 1; p++)
#pragma unroll
        for (int i = 0; i < 2 * slices; i++)
            samples[p][i / 2][i % 2] = x[(i / 2 * places + p * step_terms + i % 2 * 8) * rails];
#pragma unroll
    for (int p = 0; p < run; p++)
        take(p, product(h, [&](int s) { return samples[p + s]; }));
}

__device__ inline void add_steps(float4 (&sums)[run], const tap_slice* taps, const unsigned* x,
                                 int steps)
{
    const auto add_while = [&](auto& h) {
        constexpr int taken = sizeof(h) / sizeof(lane_taps);
#pragma unroll 1
        for (; steps >= taken;
             steps -= taken, taps += taken * step_slices, x += taken * step_terms * rails) {
            load_taps(h, taps);
            multiply(h, x, [&](int p, float4 y) { sums[p] = sums[p] + y; });
        }
    };
    lane_taps chunk[chunk_steps], single[1];
    add_while(chunk);
    add_while(single);
}

/// Writes adjacent outputs, as far as the call has them.
template <class Sample, int Count>
__device__ inline void write_pack(const call<Sample>& work, bool whole, std::int64_t first,
                                  int offset, const aligned_packet<Sample, Count>& outputs)
{
    if (whole) {
        using wide = std::conditional_t<sizeof(outputs) == 8, float2, float4>;
        __stwb(reinterpret_cast<wide*>(work.output + first + offset),
               reinterpret_cast<const wide&>(outputs));
        return;
    }
#pragma unroll
    for (int k = 0; k < Count; k++)
        if (const std::int64_t index = first + offset + k; index >= 0 && index < work.outputs)
            work.output[index] = outputs.at[k];
}

/**
 * blockIdx.x counts groups of phases, then tiles.
 *
 * \tparam OneChunk whether the taps are just one, which then stays in registers
 * \param taps [group][step, oldest first]
 */
template <class Sample, class Tap, bool OneChunk>
__global__ void __launch_bounds__(threads, OneChunk ? 4 : 3)
    upsample(const call<Sample> streams, const exact_filter<Tap> exact, int steps,
             const tap_slice* __restrict__ taps)
{
    const call<Sample> work = streams.of_stream(blockIdx.z);
    __shared__ place windows[slices][places];
    constexpr int rows = tile_rows<Sample>;
    const int depth = steps * step_terms;
    const unsigned groups = exact.up / phases<Tap>, group = blockIdx.x % groups;
    const std::int64_t first_row = std::int64_t{blockIdx.x / groups} * rows;
    slice_inputs(windows, work, work.origin + first_row - (depth - 1), rail_rows + depth - 2);
    taps += group * steps * step_slices;
    lane_taps h[chunk_steps];
    if (OneChunk)
        load_taps(h, taps);
    __syncthreads();

    const int g = threadIdx.x % warp / 4, t = threadIdx.x % 4;
    const output_tile tile{first_row * exact.up + group * phases<Tap> - work.made, rows,
                           phases<Tap>, exact.up};
    const bool whole = tile.first >= 0 &&
                       tile.first + (rows - 1) * exact.up + phases<Tap> <= work.outputs &&
                       is_aligned(work.output + tile.first, 2 * sizeof(Sample));
    float probe = 0;
#pragma unroll 1
    for (int row = threadIdx.x / warp * 4; row < rail_rows; row += run * step_terms) {
        const unsigned* x = windows[0][row + 2 * t].at + g;
        const std::int64_t first = tile.first + (row + t) * exact.up + phases<Tap> / 8 * g;
        const auto write = [&](bool all, int p, float4 y) {
            const int at = p * step_terms * exact.up;
            if constexpr (parts_of<Sample> == 1) {
                write_pack<Sample, 2>(work, all, first, at, {y.x, y.z});
                write_pack<Sample, 2>(work, all, first + rail_rows * exact.up, at, {y.y, y.w});
            } else if constexpr (parts_of<Tap> == 1) {
                write_pack<Sample, 2>(work, all, first, at, {cf32{y.x, y.y}, cf32{y.z, y.w}});
            } else {
                write_pack<Sample, 1>(work, all, first, at, {cf32{y.x - y.w, y.y + y.z}});
            }
            probe += y.x + y.y; // the other row meets the same samples
        };
        if constexpr (OneChunk) {
            whole ? multiply(h, x, [&](int p, float4 y) { write(true, p, y); })
                  : multiply(h, x, [&](int p, float4 y) { write(false, p, y); });
        } else {
            float4 sums[run] = {};
            add_steps(sums, taps, x, steps);
            const auto write_all = [&](bool all) {
#pragma unroll
                for (int p = 0; p < run; p++)
                    write(all, p, sums[p]);
            };
            whole ? write_all(true) : write_all(false);
        }
    }
    repair(work, exact, {0, depth, false, true}, tile, is_finite(probe), threadIdx.x, threads);
}

template <class Tap>
std::vector<tap_slice> lay_out(const bank<Tap>& filter, int steps)
{
    return slice_taps(filter.up / phases<Tap> * steps, [&](int step, int row, int t, int i) {
        const int phase = (step / steps * 16 + row) * phases<Tap> / 16;
        const int k = (steps - step % steps) * step_terms - 1 - (2 * t + i % 2 + i / 2 * 8);
        const cf32 tap = to_cf32(filter.at(phase, k));
        return parts_of<Tap> == 1 || row % 2 == 0 ? tap.re : tap.im;
    });
}

template <class Sample, class Tap>
class upsampler final : public tiled_kernel<Sample, Tap>
{
public:
    upsampler(const bank<Tap>& filter, const device& gpu)
        : d_steps(ceil_div(filter.depth(), step_terms)), d_taps(gpu, lay_out(filter, d_steps))
    {
    }

    bool run(const call<Sample>& work, const exact_filter<Tap>& exact, const queue& on) override
    {
        constexpr int rows = tile_rows<Sample>;
        if (all_outputs(work) < rows * std::max(fewest_tiles * phases<Tap>, exact.up / 8) ||
            !fills_tiles(work, rows * exact.up))
            return false;
        const unsigned tiles = ceil_div(work.made + work.outputs, rows * exact.up);
        launch_streams(d_steps == chunk_steps ? upsample<Sample, Tap, true>
                                              : upsample<Sample, Tap, false>,
                       {tiles * (exact.up / phases<Tap>), threads}, on, work, exact, d_steps,
                       d_taps.data());
        return true;
    }

private:
    int d_steps;
    array<tap_slice> d_taps;
};

} // namespace tensor_upsampling
} // namespace

template <class Sample, class Tap>
std::unique_ptr<tiled_kernel<Sample, Tap>> make_tensor_upsampler(const bank<Tap>& filter,
                                                                 const device& gpu)
{
    using namespace tensor_upsampling;
    // With fewer taps, memory is the limit on ordinary cores too.
    if (filter.up % phases<Tap> || filter.depth() <= step_terms || filter.depth() > deepest ||
        !runs_on_tensor_cores(upsample<Sample, Tap, true>, gpu))
        return nullptr;
    return std::make_unique<upsampler<Sample, Tap>>(filter, gpu);
}

CUDSP_INSTANTIATE_FOR_ALL_TAPS(make_tensor_upsampler)

} // namespace gr::cudsp::dsp::polyphase
